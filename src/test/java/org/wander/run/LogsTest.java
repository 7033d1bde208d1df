package org.wander.run;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.Outcome;
import org.wander.Wander;
import org.wander.WorldModel;
import org.wander.bench.Recordings;
import org.wander.cli.Cli;
import org.wander.format.Log;
import org.wander.format.ModelJson;
import org.wander.learn.steps.Trial;
import org.wander.model.LabelledModel;
import org.wander.model.UpdateGraph;
import org.wander.store.SummaryFile;
import org.wander.world.CarRadio;
import org.wander.world.RandomMealyWorld;
import org.wander.world.RubiksCube;
import org.wander.world.SimulatedWorld;
import org.wander.world.World;
import org.wander.world.disturbed.SmallChange;

/** Learning from logs, and starting from them or from a model. */
class LogsTest {
    @TempDir
    Path folder;

    private static SimulatedWorld machine(long seed) {
        return new RandomMealyWorld(12, 3, 2, Trial.random(seed));
    }

    private Path log(World world, int ticks) throws IOException {
        return Recordings.of(world, ticks, 1, folder.resolve("log.csv"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aLogOfRandomMovesGivesTheMachine(int seed) throws IOException {
        SimulatedWorld world = machine(seed);

        assertThat(Recordings.isExact(Wander.fromLogs(log(world, 5000)).labelled(), world))
                .isTrue();
    }

    @Test
    void theCommandWritesARunsFolderWithTheRightKindOfModel() throws IOException {
        SimulatedWorld radio = new CarRadio(Trial.random(1));
        Path out = folder.resolve("out");

        assertThat(Cli.wander("learn", log(radio, 5000), "--out", out).exit()).isZero();

        assertThat(Recordings.isExact(
                        WorldModel.load(out.resolve("log/model.json")).labelled(), radio))
                .isTrue();
        assertThat(SummaryFile.read(out).robots().getFirst().modelKind()).isEqualTo(UpdateGraph.KIND);
        assertThat(out.resolve("accuracy.png")).isNotEmptyFile();
    }

    @Test
    void whatALogNeverShowsIsUnknownAndSaidToBe() throws IOException {
        Path log = Files.writeString(
                folder.resolve("door.csv"), "action,door\n" + "push,locked\ncard,beep\npush,open\n".repeat(30));
        Path out = folder.resolve("out");

        assertThat(Cli.wander("learn", log, "--learner", "states", "--out", out).out())
                .contains("The logs leave 1 of the model's 4 transitions unknown", "follows: card card");
        assertThat(Cli.wander("predict", out.resolve("log/model.json"), "card", "card")
                        .out()
                        .lines())
                .containsExactly("beep", "?");
    }

    @Test
    void actionsThatLookAlikeAreNamed() throws IOException {
        Path log = Files.writeString(folder.resolve("typed.csv"), "action,lamp\nCafe\u0301,on\ncaf\u00e9,off\n");

        assertThat(Cli.wander("learn", log, "--out", folder.resolve("out")).out())
                .contains("taken to be different");
    }

    @Test
    void aColumnOfTimesIsRefusedUntilItIsLeftOut() throws IOException {
        String rows = IntStream.range(0, 50)
                .mapToObj(time -> time + ",press," + time % 2 + "\n")
                .collect(joining());
        Path log = Files.writeString(folder.resolve("timed.csv"), "time,action,lamp\n" + rows);

        assertThat(Cli.wander("learn", log, "--out", folder.resolve("a")).err()).contains("'time' hardly ever repeats");
        assertThat(folder.resolve("a")).doesNotExist();
        assertThat(Cli.wander("learn", log, "--sensors", "lamp", "--out", folder.resolve("b"))
                        .exit())
                .isZero();
    }

    @Test
    void aRobotWithALogOrTheRightModelNeedsOnlyToFindItsPlace() throws IOException {
        Path log = log(machine(1), 5000);

        for (Wander robot :
                List.of(Wander.in(machine(1)).logs(log), Wander.in(machine(1)).startFrom(Wander.fromLogs(log)))) {
            Outcome outcome = robot.learn();

            assertThat(outcome.isLearned()).isTrue();
            assertThat(outcome.result().exactAt()).isLessThan(30);
            assertThat(outcome.result().ticks()).isGreaterThanOrEqualTo(1000);
            assertThat(outcome.result().notes()).isEmpty();
        }
    }

    @Test
    void aLogOrModelOfAnotherWorldIsOnlyAGuess() throws IOException {
        Path log = log(machine(2), 2000);

        assertThat(Wander.in(machine(1)).logs(log).learn().isLearned()).isTrue();
        assertThat(Wander.in(machine(1)).startFrom(Wander.fromLogs(log)).learn().isLearned())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
    void aGraphWithWrongEdgesIsMendedAndItsSpareClassesDropped(int seed) throws IOException {
        LabelledModel guess = new RubiksCube(Trial.random(seed)).labelledTruth();
        UniformRandomProvider random = Trial.random(seed);
        for (int change = 0; change < 3; change++) {
            guess = SmallChange.seeded(random).apply(guess).world();
        }
        Path file = Files.writeString(folder.resolve("guess.json"), ModelJson.write(guess));

        Outcome outcome = Wander.in(new RubiksCube(Trial.random(seed)))
                .startFrom(WorldModel.load(file))
                .learner("diversity")
                .maxTicks(5000)
                .learn();

        assertThat(outcome.isLearned()).isTrue();
    }

    @Test
    void aLogWithAnotherActionIsRefusedWithItsLine() throws IOException {
        Path log = Files.writeString(folder.resolve("log.csv"), "action,lamp\nPRESS,on\npres,off\n");

        assertThatThrownBy(() ->
                        Wander.in(List.of("press"), action -> "on").logs(log).learn())
                .hasMessageContaining("line 3: unknown action 'pres'; did you mean 'press'?");
    }

    @Test
    void aRunWithLogsResumesAsItWouldHaveGoneOn() throws IOException {
        Path log = log(new CarRadio(Trial.random(1)), 100);
        for (int ticks : List.of(60, 400)) {
            Cli.wander(
                    "run",
                    "--world",
                    "car-radio",
                    "--logs",
                    log,
                    "--max-ticks",
                    ticks,
                    "--out",
                    folder.resolve("r" + ticks));
        }
        Files.delete(log);

        Cli.wander("resume", folder.resolve("r60"), "--max-ticks", 400);

        assertThat(Folders.results(folder.resolve("r60"))).isEqualTo(Folders.results(folder.resolve("r400")));
    }

    @Test
    void aProgramsTraceHoldsEveryAnswerAcrossAResumeAndGivesTheModelAgain() throws IOException {
        Files.writeString(folder.resolve("lamp.py"), """
                import sys
                lit = False
                for line in sys.stdin:
                    lit ^= line.strip() == "press"
                    print('=lit, "bright"' if lit else " dark", flush=True)
                """);
        Path scenario = Files.writeString(
                folder.resolve("s.yaml"),
                "robots: [{name: lamp, world: {type: process, command: [python3, lamp.py], actions: [press, look]}}]");
        Path run = folder.resolve("run");
        Cli.wander("run", scenario, "--max-ticks", 100, "--out", run);
        Cli.wander("resume", run, "--max-ticks", 300);

        Path trace = run.resolve("lamp/trace.csv");
        List<Log.Row> rows = Log.read("trace", Files.readString(trace)).rows();

        assertThat(rows)
                .hasSize(300)
                .filteredOn(Log.Row::beginsStretch)
                .containsExactly(rows.getFirst(), rows.get(100));
        assertThat(rows.stream().map(row -> row.reading().getFirst()).distinct())
                .containsExactlyInAnyOrder("=lit, \"bright\"", " dark");
        assertThat(Wander.fromLogs(trace).predict("press", "press"))
                .hasToString(WorldModel.load(run.resolve("lamp/model.json"))
                        .predict("press", "press")
                        .toString());
    }
}
