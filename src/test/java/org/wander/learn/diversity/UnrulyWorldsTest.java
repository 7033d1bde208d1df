package org.wander.learn.diversity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.learn.diversity.Robot.random;

import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.learn.Stage;
import org.wander.model.Comparison;
import org.wander.model.Model;
import org.wander.model.Simulator;
import org.wander.model.UpdateGraph;
import org.wander.world.CarRadio;
import org.wander.world.EndlessRegister;
import org.wander.world.Register;
import org.wander.world.RubiksCube;
import org.wander.world.SimulatedWorld;
import org.wander.world.SpinningGrid;

/** Noise, skipped actions, chance and no end, none of which the learner is told about. */
class UnrulyWorldsTest {
    @Test
    void seesThroughSensorNoiseAndMeasuresIt() {
        Simulator world = new CarRadio(random(1)).truth().simulator();

        Robot robot = withNoise(world, 0.05, 3).run(10_000);

        assertThat(robot.convergedOn(world.model())).isTrue();
        assertThat(robot.learner.findings().noise()).isBetween(0.035, 0.065);
    }

    @Test
    void doesNotWriteOffARareBehaviourAsNoise() {
        // The sensor reads 1 only after actions 0, 1, 2, 1, 0: once in 243 moves, where noise strikes once in 20.
        int[][] sources = {{1, 6, 6, 6, 5, 5, 6}, {6, 2, 6, 4, 6, 5, 6}, {6, 6, 3, 6, 6, 5, 6}};
        Simulator world = new UpdateGraph(sources, new int[] {0}, new int[] {0, 0, 0, 0, 0, 1, 0}).simulator();

        assertThat(withNoise(world, 0.05, 2).learns(world, 15_000)).isTrue();
    }

    @Test
    void findsTheStructureWhenActionsAreSkipped() {
        SimulatedWorld world = new Register(8, random(1));
        UniformRandomProvider random = random(2);
        Robot.Device flaky = (action, reading) -> {
            if (random.nextInt(200) > 0) {
                world.act(action, reading);
            }
        };

        Robot robot = new Robot(3, 1, flaky, 1, Optional.empty());
        robot.run(10_000);

        assertThat(robot.learner.stage()).isEqualTo(Stage.CONVERGED);
        assertThat(sourcesOf(robot.learner.model()))
                .isDeepEqualTo(sourcesOf(world.truth().minimal()));
        assertThat(robot.learner.findings().slips()).isBetween(0.001, 0.01);
        assertThat(robot.learner.findings().noise()).isZero();
    }

    @Test
    void leavesUnknownWhatARandomActionChanges() {
        SimulatedWorld world = new SpinningGrid(3, random(1));

        Robot robot = Robot.in(world, 1).run(20_000);

        assertThat(robot.convergedOn(world)).isTrue();
        assertThat(robot.learner.findings().evidence()).contains("random action");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void dropsWhatItSawBeforeAChangeThatCameBeforeItConverged(int seed) {
        Simulator[] world = {new RubiksCube(random(seed)).truth().simulator()};
        Robot robot = new Robot(3, 3, (action, reading) -> world[0].step(action, reading), seed, Optional.empty());
        assertThat(robot.learns(world[0], 2000)).isTrue();
        robot.run(robot.trace.length() + 200);
        assertThat(robot.learner.stage()).isEqualTo(Stage.LEARNING);

        world[0] =
                RandomGraphs.swapped((UpdateGraph) world[0].model(), 0, 10, 30).simulator();

        assertThat(robot.run(6000).convergedOn(world[0].model())).isTrue();
        assertThat(robot.learner.trap())
                .as("the ticks that the model does not account for")
                .isPresent();
    }

    @Test
    void predictsEverFurtherInAnEndlessRegister() {
        SimulatedWorld world = new EndlessRegister(random(1));
        Robot robot = Robot.in(world, 1);

        int early = bestReach(robot, world, 100);
        int late = bestReach(robot, world, 700);

        assertThat(late).isGreaterThan(early);
        assertThat(robot.learner.stage()).isEqualTo(Stage.LEARNING);
    }

    /** The most moves ahead that the model ever gets all right. It is few while the robot is at the tape's known end. */
    private static int bestReach(Robot robot, SimulatedWorld world, int maxMoves) {
        int best = 0;
        while (robot.trace.length() < maxMoves) {
            Model model = robot.run(robot.trace.length() + 5).learner.model();
            best = Math.max(
                    best, Comparison.shortestDifference(model, world.truth()).orElseThrow().length - 1);
        }
        return best;
    }

    private static Robot withNoise(Simulator world, double rate, int valueCount) {
        UniformRandomProvider random = random(2);
        Robot.Device noisy = (action, reading) -> {
            world.step(action, reading);
            if (random.nextDouble() < rate) {
                reading[0] = (reading[0] + 1 + random.nextInt(valueCount - 1)) % valueCount;
            }
        };
        return new Robot(world.model().actionCount(), 1, noisy, 1, Optional.empty());
    }

    private static int[][] sourcesOf(Model model) {
        return IntStream.range(0, model.actionCount())
                .mapToObj(action -> IntStream.range(0, model.size())
                        .map(c -> ((UpdateGraph) model).source(c, action))
                        .toArray())
                .toArray(int[][]::new);
    }
}
