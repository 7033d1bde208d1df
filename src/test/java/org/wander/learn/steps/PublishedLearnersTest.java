package org.wander.learn.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.wander.learn.steps.Trial.random;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wander.learn.Stage;
import org.wander.learn.UnsuitableWorldException;
import org.wander.model.Model;
import org.wander.scenario.Assembly;
import org.wander.scenario.RobotSpec;
import org.wander.scenario.Scenario;
import org.wander.sim.RobotResult;
import org.wander.sim.Status;
import org.wander.world.SimulatedWorld;

/** What every published learner must do. A world is its type, then any settings as {@code key=value}. */
class PublishedLearnersTest {
    private static final String SUITABLE = """
            oracle, grid size=3
            oracle, random-mealy size=4
            permutation, register size=6
            permutation, random-permutation size=12
            periodic, car-radio
            periodic, random-permutation size=12
            visible, column-lock size=30
            visible, combination-lock size=30
            angluin-schapire, little-prince
            angluin-schapire, random-mealy size=40
            homing, little-prince
            homing, random-mealy size=8
            """;

    @ParameterizedTest
    @CsvSource(textBlock = SUITABLE)
    void convergesOnTheExactMinimalModelInTheSimulation(String learner, String world) {
        for (int seed = 1; seed <= 3; seed++) {
            Scenario scenario = scenario(learner, world).with("seed", String.valueOf(seed));
            var simulation = Assembly.simulation(scenario);
            RobotResult result = simulation.runToEnd().getFirst();
            Model model = simulation.robots().getFirst().model().model();

            assertThat(result.status()).isEqualTo(Status.CONVERGED);
            assertThat(result.exact()).isTrue();
            assertThat(model.size()).isEqualTo(model.minimal().size());
            assertThat(result.assisted())
                    .isEqualTo(List.of("oracle", "angluin-schapire").contains(learner));
        }
    }

    @ParameterizedTest
    @CsvSource(textBlock = SUITABLE)
    void isNotChangedByBeingAskedAboutItself(String learner, String world) {
        Trial unwatched = Trial.of(learner, world(learner, world), 1).run();
        Trial watched = Trial.of(learner, world(learner, world), 1);
        while (watched.learner.stage() == Stage.LEARNING) {
            watched.learner.model();
            watched.learner.findings();
            watched.run(watched.moves + 7);
        }

        assertThat(watched.moves).isEqualTo(unwatched.moves);
        assertThat(watched.learner.findings()).isEqualTo(unwatched.learner.findings());
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            oracle, random-mealy size=60, states
            oracle, little-prince noise=0.05, auto
            oracle, grid spin=true, auto
            permutation, car-radio, periodic
            permutation, register size=4 noise=0.05, auto
            periodic, random-mealy size=60, states
            periodic, car-radio noise=0.05, auto
            visible, register size=4, auto
            visible, column-lock noise=0.01, auto
            angluin-schapire, rubiks-cube, auto
            angluin-schapire, car-radio noise=0.05, auto
            angluin-schapire, endless-register, auto
            homing, rubiks-cube, auto
            homing, little-prince noise=0.05, auto
            homing, random-mealy size=6 skip=0.02, auto
            """)
    void refusesAWorldThatItCannotLearnAndNamesALearnerThatCan(String learner, String world, String better) {
        Trial trial = Trial.of(learner, world(learner, world), 1, "max-moves", "500000", "max-states", "200");

        assertThatThrownBy(() -> trial.run(5_000_000))
                .isInstanceOf(UnsuitableWorldException.class)
                .hasMessageContaining(better);
        assertThat(trial.learner.model().size()).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"oracle", "periodic", "angluin-schapire", "homing"})
    void learnsWhatItCanStillReachOfWorldsWithTrapsAndConstants(String learner) {
        for (int seed = 0; seed < 25; seed++) {
            Model model = SmallWorlds.graph(2 + seed % 4, 2, 1 + seed % 2, random(seed));

            assertThat(Trial.of(learner, SmallWorlds.world(model), seed).run().convergedExactly())
                    .as("seed %d", seed)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"permutation", "periodic"})
    void doesNotTakeASilentLockForAWorldWhereNothingHappens(String learner) {
        for (int seed = 0; seed < 10; seed++) {
            Model lock = SmallWorlds.silentLock(3, 2, 0, 1, 1, 2, 0, 0, 1);

            assertThatThrownBy(Trial.of(learner, SmallWorlds.world(lock), seed)::run, "seed %d", seed)
                    .isInstanceOf(UnsuitableWorldException.class);
        }
    }

    @Test
    void periodicGivesUpWithinTheDefaultLimitOnTicks() {
        Scenario scenario = scenario("periodic", "random-mealy size=10");

        RobotResult result = Assembly.simulation(scenario).runToEnd().getFirst();

        assertThat(result.status()).isEqualTo(Status.FAILED);
        assertThat(result.notes()).anyMatch(note -> note.contains("use the states learner"));
    }

    private static Scenario scenario(String learner, String world) {
        List<String> words = List.of(world.split(" "));
        Scenario scenario = Scenario.of(words.getFirst()).with("learner", learner);
        for (String setting : words.subList(1, words.size())) {
            int equals = setting.indexOf('=');
            scenario = scenario.with(setting.substring(0, equals), setting.substring(equals + 1));
        }
        return scenario;
    }

    private static SimulatedWorld world(String learner, String world) {
        Scenario scenario = scenario(learner, world);
        RobotSpec robot = scenario.robots().getFirst();
        return (SimulatedWorld) Assembly.world(scenario, robot, robot.name());
    }
}
