package org.wander.learn.portfolio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.learn.steps.Trial.random;

import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.learn.steps.SmallWorlds;
import org.wander.model.MealyMachine;
import org.wander.world.RandomMealyWorld;
import org.wander.world.RandomPermutation;
import org.wander.world.Register;
import org.wander.world.SimulatedWorld;

class CycleProbeTest {
    private static final int SEEDS = 100;

    @ParameterizedTest
    @ValueSource(ints = {60, 100, 300})
    void findsNearlyEveryLargePermutation(int size) {
        assertThat(permutationsFound(random -> new RandomPermutation(size, 3, 4, random)))
                .isGreaterThanOrEqualTo(95);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 100, 1000, 10_000})
    void seldomTakesAMachineForOne(int size) {
        assertThat(permutationsFound(random -> new RandomMealyWorld(size, 2, 2, random)))
                .isLessThanOrEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 100, 300})
    void seldomTakesAMachineThatPermutesItsStatesForOne(int size) {
        assertThat(permutationsFound(random -> SmallWorlds.world(reversibleMachine(size, random))))
                .isLessThanOrEqualTo(3);
    }

    @Test
    void aWorldThatAlwaysReadsTheSameIsNoEvidence() {
        assertThat(permutationsFound(random -> SmallWorlds.world(SmallWorlds.silentLock(3, 0, 1, 1, 2, 0, 2))))
                .isZero();
    }

    @Test
    void endsWhenAnotherChoosesAnAction() {
        Walk walk = new Walk(new RandomPermutation(100, 3, 4, random(1)), 1);
        CycleProbe probe = new CycleProbe(walk.trace, walk.random);
        probe.begin();

        walk.take((probe.nextAction() + 1) % 3);
        probe.update();

        assertThat(probe.isOn()).isFalse();
        assertThat(probe.finding()).isEqualTo(CycleProbe.Finding.NONE);
    }

    private static MealyMachine reversibleMachine(int size, UniformRandomProvider random) {
        int[][] images = {
            new PermutationSampler(random, size, size).sample(), new PermutationSampler(random, size, size).sample()
        };
        int[] targets =
                IntStream.range(0, 2 * size).map(t -> images[t % 2][t / 2]).toArray();
        return new MealyMachine(2, 1, targets, random.ints(2L * size, 0, 2).toArray(), 0);
    }

    private static long permutationsFound(Function<UniformRandomProvider, SimulatedWorld> worlds) {
        return found(CycleProbe.Finding.PERMUTATION, worlds);
    }

    private static long found(CycleProbe.Finding finding, Function<UniformRandomProvider, SimulatedWorld> worlds) {
        return IntStream.range(0, SEEDS)
                .filter(seed -> findingOn(new Walk(worlds.apply(random(seed)), seed)) == finding)
                .count();
    }

    private static CycleProbe.Finding findingOn(Walk walk) {
        CycleProbe probe = new CycleProbe(walk.trace, walk.random);
        for (probe.begin(); probe.isOn(); probe.update()) {
            walk.take(probe.nextAction());
        }
        return probe.finding();
    }

    @Test
    void knowsMostLargeMachinesAndTakesNoRegisterForOne() {
        assertThat(found(CycleProbe.Finding.MACHINE, random -> new RandomMealyWorld(1000, 2, 2, random)))
                .isGreaterThanOrEqualTo(80);
        assertThat(found(CycleProbe.Finding.MACHINE, random -> new Register(100, random)))
                .isZero();
    }
}
