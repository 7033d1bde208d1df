package org.wander.learn.diversity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.learn.diversity.Robot.random;

import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.wander.bench.Puzzles;
import org.wander.learn.Stage;
import org.wander.model.Simulator;
import org.wander.model.UpdateGraph;
import org.wander.world.RandomPermutation;
import org.wander.world.Register;
import org.wander.world.SimulatedWorld;

/** Worlds without noise in which duplicate classes are apt to pile up. */
class AwkwardGraphsTest {
    @Test
    void surveysAShuffleFromALongCycle() {
        int cells = 30;
        int laps = 10;
        UpdateGraph shuffles = (UpdateGraph) new RandomPermutation(cells, 2, 4, random(1)).truth();
        int[][] sources = shuffles.sources();
        sources[0] = IntStream.range(0, cells).map(cell -> (cell + 1) % cells).toArray();
        Simulator world = shuffles.withSources(sources).simulator();
        Robot robot = Robot.in(world, 1, Optional.empty());
        IntStream.range(0, 3 * cells).forEach(move -> robot.act(0));

        robot.run(3 * cells + 1);

        assertThat(robot.diversity.needsNextMove()).isTrue();
        assertThat(robot.learns(world, (3 + laps) * cells)).isTrue();
    }

    @Test
    void learnsAPuzzleOfManySwaps() {
        int cells = 11;
        int[][] sources = IntStream.range(0, cells * cells)
                .filter(pair -> pair / cells < pair % cells)
                .mapToObj(pair -> {
                    int[] swap = IntStream.range(0, cells).toArray();
                    ArrayUtils.swap(swap, pair / cells, pair % cells);
                    return swap;
                })
                .toArray(int[][]::new);
        int[] colours = IntStream.range(0, cells).map(cell -> cell % 4).toArray();
        Simulator world = new UpdateGraph(sources, new int[1], colours).simulator();

        assertThat(Robot.in(world, 1, Optional.empty()).learns(world, 5000)).isTrue();
    }

    @Test
    void findsTheExceptionsToARule() {
        IntStream learned = IntStream.rangeClosed(1, 6).filter(seed -> {
            UpdateGraph register = (UpdateGraph) new Register(32, random(seed)).truth();
            Simulator world = RandomGraphs.swapped(register, 1, 5, 11).simulator();
            return Robot.in(world, seed, Optional.empty()).learns(world, 1500);
        });

        assertThat(learned).hasSizeGreaterThanOrEqualTo(4);
    }

    /** One long walk gives a few late readings a long past, in which they went round the ring many times. */
    @Test
    void doesNotUnrollARing() {
        int bits = 100;
        SimulatedWorld world = new Register(bits, random(1));
        Robot robot = Robot.in(world, 1).run(250);

        IntStream.range(0, 8 * bits).forEach(move -> robot.act(0));
        IntStream.range(0, 60).forEach(move -> robot.act(move % 2 == 0 ? 2 : 0));

        assertThat(robot.learner.stage()).isEqualTo(Stage.LEARNING);
        assertThat(robot.learner.model().size()).isLessThanOrEqualTo(2 * bits);
    }

    @Test
    void learnsRingsThatCross() {
        long learned = IntStream.range(0, 6)
                .filter(seed -> {
                    Simulator world =
                            Puzzles.crossedRings(12, 30, 3, random(seed)).simulator();
                    return Robot.in(world, seed, Optional.empty()).learns(world, 900);
                })
                .count();

        assertThat(learned).isGreaterThanOrEqualTo(3);
    }

    @Test
    void takesAGraphThatClosesOnTheLaterTicksAsAChange() {
        for (int seed = 1; seed <= 3; seed++) {
            UpdateGraph register = (UpdateGraph) new Register(16, random(seed)).truth();
            Simulator[] world = {register.simulator()};
            Robot robot = new Robot(3, 1, (action, reading) -> world[0].step(action, reading), seed, Optional.empty());
            robot.run(100);
            world[0] = RandomGraphs.swapped((UpdateGraph) world[0].model(), 0, 3, 9)
                    .simulator();

            assertThat(robot.learns(world[0], 4000)).isTrue();
        }
    }
}
