package org.wander.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.cli.Cli.wander;
import static org.wander.sweep.Sweeps.LOCKS;
import static org.wander.sweep.Sweeps.column;
import static org.wander.sweep.Sweeps.rows;
import static org.wander.sweep.Sweeps.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wander.cli.Cli;
import org.wander.cli.Cli.Outcome;
import org.wander.scenario.Assembly;
import org.wander.scenario.ScenarioReader;
import org.wander.sim.RobotResult;
import org.wander.store.SummaryFile;

class SweepResultsTest {
    @TempDir
    Path folder;

    private Path out() {
        return folder.resolve("out");
    }

    private Path runs() {
        return out().resolve("runs.csv");
    }

    @Test
    void givesTheSameFilesForAnyNumberOfJobs() throws IOException {
        Path scenario = write(folder, LOCKS);
        Outcome outcome = wander("sweep", scenario, "--out", out(), "--jobs", 1);
        wander("sweep", scenario, "--out", folder.resolve("five"), "--jobs", 5);

        assertThat(outcome.exit()).isZero();
        assertThat(outcome.out()).contains("Of 12 runs, 12 ended exact.");
        assertThat(column(runs(), "seed")).startsWith("5", "6", "7", "5").hasSize(12);
        for (String name : List.of("runs.csv", "curves.csv", "moves.png", "accuracy.png")) {
            assertThat(out().resolve(name))
                    .hasSameBinaryContentAs(folder.resolve("five").resolve(name));
        }
    }

    @Test
    void everyRowHasTheFiguresOfItsRobotInAPlainRun() throws IOException {
        Path scenario = write(folder, """
                robots:
                  - {name: lock, count: 2, world: column-lock, learner: visible}
                  - {name: prince, world: little-prince, learner: periodic}
                sweep: {seeds: 2, size: [4, 6]}
                """);
        wander("sweep", scenario, "--out", out());

        assertThat(column(runs(), "size")).containsExactly("4", "4", "4", "4", "6", "6", "6", "6", "", "");
        for (Map<String, String> row : rows(runs())) {
            String size = row.get("size").isEmpty() ? "4" : row.get("size");
            List<RobotResult> alone = Assembly.simulation(ScenarioReader.read(scenario)
                            .with("seed", row.get("seed"))
                            .with("size", size))
                    .runToEnd();
            assertThat(alone)
                    .filteredOn(robot -> robot.name().equals(row.get("robot")))
                    .singleElement()
                    .satisfies(robot -> assertSameFigures(robot, row));
        }
    }

    @Test
    void runsThatNeverBecameExactAreCountedAndCanBeRepeatedAlone() throws IOException {
        Path scenario = write(folder, LOCKS);
        Outcome outcome = wander("sweep", scenario, "--out", out(), "--vary", "size=24", "--max-ticks", 300);

        assertThat(outcome.exit()).isEqualTo(3);
        assertThat(rows(out().resolve("medians.csv")).get(1))
                .containsEntry("runs", "3")
                .containsEntry("learned", "0")
                .containsEntry("moves_median", "Inf");
        Map<String, String> row = rows(runs()).get(3);
        assertThat(row).containsEntry("exact", "FALSE").containsEntry("exact_at", "");
        String command = "run " + scenario + " --max-ticks=300 --seed=5 --set=world.size=24"
                + " --set=learner.experiments=random";
        assertThat(outcome.out()).contains("never").contains("wander " + command);

        wander((Object[]) (command + " --out " + folder.resolve("alone")).split(" "));
        assertSameFigures(SummaryFile.read(folder.resolve("alone")).robots().getFirst(), row);
    }

    private static void assertSameFigures(RobotResult robot, Map<String, String> row) {
        assertThat(row)
                .containsEntry("status", robot.status().label())
                .containsEntry("ticks", String.valueOf(robot.ticks()))
                .containsEntry("exact_at", robot.exactAt() == null ? "" : String.valueOf(robot.exactAt()))
                .containsEntry("model_size", String.valueOf(robot.modelSize()));
        assertThat(Double.parseDouble(row.get("accuracy"))).isEqualTo(robot.accuracy());
    }

    @Test
    void aBadCombinationIsRecordedAndTheRestGoOn() throws IOException {
        Path scenario = write(folder, """
                robots: [{world: {type: register, size: 2}, learner: periodic}]
                sweep: {seeds: 2, world: [column-lock, register]}
                """);
        Outcome outcome = wander("sweep", scenario, "--out", out());

        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(column(runs(), "status")).containsExactly("failed", "failed", "converged", "converged");
        assertThat(column(runs(), "note").getFirst()).contains("'size' must be");
        assertThat(outcome.out()).contains("column-lock: 2 of 2 runs failed");
    }

    @Test
    void aRunThatFillsTheHeapFailsAlone() throws IOException, InterruptedException {
        Path scenario = write(folder, """
                max-ticks: 20
                robots: [{world: {type: random-permutation, actions: 100}, learner: periodic}]
                sweep: {seeds: 1, size: [100000, 3]}
                """);
        ProcessBuilder cramped = Cli.process("sweep", scenario, "--out", out(), "--jobs=1");
        cramped.command().add(1, "-Xmx32m");
        Process sweep = cramped.redirectOutput(folder.resolve("log").toFile()).start();

        assertThat(sweep.waitFor()).isEqualTo(1);
        assertThat(folder.resolve("log")).content().contains("It ran out of memory.");
        assertThat(column(runs(), "status")).containsExactly("failed", "max-ticks");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutFontsEveryTableIsStillWritten() throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        ProcessBuilder sweep = Cli.withoutFonts(folder, "sweep", write(folder, LOCKS), "--out", out());

        assertThat(sweep.redirectOutput(log.toFile()).start().waitFor()).isZero();
        assertThat(log).content().contains("Install fontconfig");
        assertThat(column(out().resolve("curves.csv"), "accuracy")).contains("1");
    }

    @Test
    void namesStayText() throws IOException {
        String name = "<b>\"lock\", é";
        wander("sweep", write(folder, LOCKS.replace("name: lock", "name: '" + name + "'")), "--out", out(), "--size=4");

        assertThat(column(runs(), "robot")).hasSize(6).containsOnly(name);
        assertThat(out().resolve("report.html")).content().contains("&lt;b&gt;").doesNotContain("<b>");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "--jobs=0 | 'jobs' must be",
                "--seeds=many | 'seeds' must be",
                "--seeds=90000000 | at most 100,000,000 runs",
                "--vary=szie=4,5 | did you mean 'world.size'",
                "--vary=size=4,04 | '4' is listed twice",
                "--vary=size=4, | is empty",
                "--vary=size=1 | 'size' must be",
                "--vary=world=file | 'path' is missing"
            })
    void refusesBadArgumentsBeforeItMakesAFolder(String argument, String message) throws IOException {
        Outcome outcome = wander("sweep", write(folder, LOCKS), "--out", out(), argument);

        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).contains(message).doesNotContain("Exception");
        assertThat(out()).doesNotExist();
    }
}
