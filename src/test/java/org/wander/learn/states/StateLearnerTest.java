package org.wander.learn.states;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.learn.Stage;
import org.wander.model.MealyMachine;
import org.wander.model.Resemblance;
import org.wander.world.LittlePrince;
import org.wander.world.RubiksCube;

class StateLearnerTest {
    private static final int PLENTY = 400_000;

    private static int[] actions(Expedition expedition) {
        return IntStream.range(0, expedition.trace.length())
                .map(expedition.trace::action)
                .toArray();
    }

    @Test
    void learnsSmallMachinesWithSparseReadings() {
        for (int seed = 0; seed < 25; seed++) {
            Expedition expedition = new Expedition(Machines.sparse(seed), seed).run(PLENTY);
            int size = expedition.truth().minimal().size();
            assertThat(expedition.isExact()).isTrue();
            assertThat(expedition.learner.stage())
                    .isEqualTo(expedition.trace.distinctReadings() == 1 ? Stage.TRAPPED : Stage.CONVERGED);
            assertThat(expedition.learner.model().size()).isEqualTo(size);
        }
    }

    @ParameterizedTest
    @CsvSource({"100, 2, 5500", "30, 10, 6000", "150, 6, 22000", "4, 100, 8000"})
    void learnsRandomMachinesInFewMoves(int size, int actions, int moves) {
        assertThat(new Expedition(Machines.random(size, actions, 1), 1)
                        .run(moves)
                        .isExact())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void findsStatesThatNoReadingAnnounces(int seed) {
        Expedition expedition = new Expedition(Machines.session(), seed).run(PLENTY);
        expedition.assertLearned();
        assertThat(expedition.learner.findings().evidence()).startsWith("The model predicted every reading through");
        assertThat(expedition.learner.findings().noise()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void findsAStateThatOnlyLeadsOnToATwin(int seed) {
        assertThat(new Expedition(Machines.wizard(), seed).run(8000).isExact()).isTrue();
    }

    @Test
    void readsSeveralSensorsAsOne() {
        new Expedition(new LittlePrince(Expedition.random(1)).truth(), 1)
                .run(1500)
                .assertLearned();
    }

    @Test
    void isExactForWhatATrapLeavesWithinReach() {
        MealyMachine trap = Machines.random(6, 3, 2);
        MealyMachine world = Machines.of(
                        9,
                        3,
                        (state, action) -> state < 6 ? trap.next(state, action) : state - action % 2,
                        (state, action) -> state < 6 ? trap.output(state, action, 0) : 2)
                .withCurrent(8);
        Expedition expedition = new Expedition(world, 1).run(PLENTY);
        expedition.assertLearned();
        assertThat(expedition.learner.model().size()).isEqualTo(trap.minimal().size());
    }

    @Test
    void learnsFromOthersMovesAndAcrossBreaks() {
        MealyMachine world = Machines.session();
        Expedition expedition = new Expedition(world, 1);
        for (int batch = 0; batch < 8; batch++) {
            expedition.wander(50);
            expedition.jumpTo(world.withCurrent(expedition.chance.nextInt(world.size())));
            expedition.act(0);
            expedition.runFor(20);
        }
        expedition.run(PLENTY).assertLearned();
    }

    @Test
    void choosesTheSameMovesWhetherOrNotItIsAskedForItsModel() {
        Expedition asked = new Expedition(Machines.sparse(3), 3);
        for (int limit = 1; limit <= 500; limit++) {
            asked.run(limit).learner.model();
            asked.learner.findings();
        }
        Expedition leftAlone = new Expedition(Machines.sparse(3), 3).run(500);
        assertThat(actions(asked)).isEqualTo(actions(leftAlone));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void seesThroughNoiseAndMeasuresIt(int seed) {
        Expedition expedition = new Expedition(Machines.random(12, 3, seed), seed)
                .withNoise(0.02, 2)
                .run(PLENTY);
        expedition.assertLearned();
        assertThat(expedition.learner.findings().noise()).isBetween(0.012, 0.028);
        assertThat(expedition.learner.findings().slips()).isZero();
    }

    /** A random walk would see the verbose session's reading far less often than it would see noise. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void doesNotWriteOffARareBehaviourAsNoise(int seed) {
        new Expedition(Machines.session(), seed)
                .withNoise(0.02, Machines.SESSION_VALUES)
                .run(PLENTY)
                .assertLearned();
    }

    @Test
    void seesThroughSkippedActionsAndMeasuresThem() {
        Expedition expedition =
                new Expedition(Machines.session(), 1).withSlips(0.01).run(PLENTY);
        expedition.assertLearned();
        assertThat(expedition.learner.findings().slips())
                .as("%s", expedition.learner.findings())
                .isBetween(0.002, 0.02);
    }

    @Test
    void doesNotTakeAWorldThatSaysLittleForOneState() {
        MealyMachine lock = Machines.of(
                5,
                4,
                (state, action) -> action == state % 4 ? (state + 1) % 5 : 0,
                (state, action) -> state == 4 && action == 0 ? 4 : action);
        new Expedition(lock, 1).run(PLENTY).assertLearned();
    }

    @Test
    void givesUpOnAWorldOfPureChance() {
        Expedition expedition =
                new Expedition(Machines.random(1, 3, 1), 1).withNoise(0.5, 2).run(3_000_000);
        assertThat(expedition.learner.stage()).isEqualTo(Stage.STUCK);
    }

    @Test
    void neverClaimsTheCube() {
        Expedition expedition = new Expedition(new RubiksCube(Expedition.random(1)).truth(), 1).run(20_000);
        assertThat(expedition.learner.stage()).isEqualTo(Stage.LEARNING);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void seesThroughDroppedConnectionsAndMeasuresThem(int seed) {
        Expedition expedition =
                new Expedition(Machines.session(), seed).withJumpsTo(6, 0.01).run(PLENTY);

        assertThat(expedition.learner.stage()).isEqualTo(Stage.CONVERGED);
        assertThat(Resemblance.differOnlyInState(expedition.learner.model(), expedition.truth()))
                .isTrue();
        assertThat(expedition.learner.findings().faults().jumped())
                .as("%s", expedition.learner.findings().faults())
                .isBetween(0.003, 0.02);
    }
}
