package org.wander.learn.diversity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.wander.learn.diversity.Robot.random;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.wander.learn.Stage;
import org.wander.model.Simulator;
import org.wander.model.UpdateGraph;
import org.wander.world.CarRadio;
import org.wander.world.Grid;
import org.wander.world.LittlePrince;
import org.wander.world.RandomPermutation;
import org.wander.world.Register;
import org.wander.world.RubiksCube;
import org.wander.world.SimulatedWorld;
import org.wander.world.locks.ColumnLock;
import org.wander.world.locks.CombinationLock;

class DiversityLearnerTest {
    static Stream<Arguments> worlds() {
        return Stream.of(
                arguments(new LittlePrince(random(1)), 1500),
                arguments(new CarRadio(random(1)), 2700),
                arguments(new Grid(5, random(1)), 6000),
                arguments(new RubiksCube(random(1)), 3000),
                arguments(new Register(32, random(1)), 5000),
                arguments(new RandomPermutation(20, 3, 4, random(1)), 5000),
                arguments(new ColumnLock(20, random(1)), 3000),
                arguments(new CombinationLock(16, 3, random(1)), 30_000));
    }

    @ParameterizedTest
    @MethodSource("worlds")
    void stopsByItselfWithTheMinimalGraph(SimulatedWorld world, int maxMoves) {
        Robot robot = Robot.in(world, 1).run(maxMoves);

        assertThat(robot.convergedOn(world)).isTrue();
        assertThat(robot.learner.model().size())
                .isEqualTo(world.truth().minimal().size());
        assertThat(robot.learner.findings().noise()).isZero();
        assertThat(robot.learner.findings().evidence()).contains("Ruled out: ", "a count of up to ");
    }

    @Property(tries = 30, seed = "1", shrinking = ShrinkingMode.OFF)
    void learnsRandomGraphs(@ForAll long seed) {
        Simulator world = RandomGraphs.of(10, random(seed)).simulator();

        Robot robot = Robot.in(world, seed, Optional.empty()).run(60_000);

        // A graph whose actions overwrite values can lose all variety for good.
        assertThat(robot.learner.stage()).isIn(Stage.CONVERGED, Stage.TRAPPED);
        assertThat(robot.knows(world.model())).isTrue();
        assertThat(robot.learner.model().minimal().size())
                .isEqualTo(world.model().minimal().size());
    }

    @Test
    void sensorsThatAlwaysAgreeEndAsOneClass() {
        Simulator world =
                new UpdateGraph(new int[][] {{1, 2, 0}, {1, 0, 2}}, new int[] {0, 0}, new int[] {0, 1, 2}).simulator();

        UpdateGraph model = (UpdateGraph)
                Robot.in(world, 1, Optional.empty()).run(2000).learner.model();

        assertThat(model.size()).isEqualTo(3);
        assertThat(model.sensorClass(0)).isEqualTo(model.sensorClass(1));
    }

    @Test
    void learnsFromActionsThatItDidNotChoose() {
        SimulatedWorld world = new Register(6, random(1));
        Robot robot = Robot.in(world, 1);
        UniformRandomProvider random = random(2);

        random.ints(2000, 0, 3).forEach(robot::act);

        assertThat(robot.knows(world.truth())).isTrue();
    }

    @Test
    void learnsAcrossBreaks() {
        SimulatedWorld world = new RubiksCube(random(1));
        Robot robot = Robot.in(world, 1);

        for (int moves = 100; moves <= 500; moves += 100) {
            robot.run(moves);
            random(moves).ints(20, 0, 3).forEach(action -> world.act(action, new int[3]));
            robot.learner.loseTrack();
        }

        assertThat(robot.run(4000).convergedOn(world)).isTrue();
        assertThat(robot.learner.findings().noise()).isZero();
    }

    @Test
    void askingChangesNothing() {
        Robot asked = Robot.in(new CarRadio(random(1)), 1);
        for (int moves = 1; moves <= 300; moves++) {
            asked.run(moves).learner.model();
            asked.learner.findings();
        }
        Robot unasked = Robot.in(new CarRadio(random(1)), 1).run(300);

        assertThat(actionsOf(asked)).isEqualTo(actionsOf(unasked));
        assertThat(asked.diversity.work()).isEqualTo(unasked.diversity.work());
    }

    @Test
    void givesUpOnACounterThatNeverRepeats() {
        int[] count = {0};

        Robot robot = new Robot(2, 1, (action, reading) -> reading[0] = count[0]++, 1, Optional.empty()).run(20_000);

        assertThat(robot.learner.stage()).isEqualTo(Stage.STUCK);
        assertThat(robot.learner.findings().evidence()).contains("states or auto");
    }

    @Test
    void givesUpOnRandomReadings() {
        UniformRandomProvider coin = random(1);

        Robot robot = new Robot(2, 1, (action, reading) -> reading[0] = coin.nextInt(2), 1, Optional.empty());

        assertThat(robot.run(20_000).learner.stage()).isEqualTo(Stage.STUCK);
        assertThat(robot.learner.findings().evidence()).contains("random");
    }

    @Test
    void refusesMoreSensorsThanItCouldHoldClasses() {
        Robot robot = new Robot(4, 50_000, (action, reading) -> {}, 1, Optional.empty());

        assertThat(robot.learner.stage()).isEqualTo(Stage.STUCK);
        assertThat(robot.learner.model().sensorCount()).isEqualTo(50_000);
    }

    private static int[] actionsOf(Robot robot) {
        return IntStream.range(0, robot.trace.length()).map(robot.trace::action).toArray();
    }
}
