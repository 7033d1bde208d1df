package org.wander.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.cli.Cli.wander;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wander.cli.Cli.Outcome;
import org.wander.sim.RobotResult;
import org.wander.sim.Status;
import org.wander.store.SummaryFile;

/** What each release stored must open in every later one. Never regenerate these files. */
class StoredFormatsTest {
    @TempDir
    Path stored;

    @BeforeEach
    void copyFixtures() throws IOException {
        PathUtils.copyDirectory(Path.of("src/test/resources/org/wander/run/format-1"), stored);
        PathUtils.copyDirectory(Path.of("src/test/resources/org/wander/run/format-2"), stored.resolve("format-2"));
    }

    @Test
    void aSecondFormatCheckpointKeepsItsTrapAndItsPlaceInATest() {
        Path run = stored.resolve("format-2");

        Outcome outcome = wander("resume", run, "--max-ticks", 40_000);

        assertThat(outcome.err()).doesNotContain("damaged");
        assertThat(outcome.out()).contains("trapped since tick");
        assertThat(SummaryFile.read(run).robots())
                .allMatch(robot -> robot.exact() && robot.ticks() == 40_000)
                .extracting(RobotResult::status)
                .containsExactly(Status.MAX_TICKS, Status.TRAPPED);
    }

    @Test
    void bothKindsOfModelPredict() {
        Path graph = stored.resolve("run/converged/model.json");
        Path machine = stored.resolve("run/door/model.json");

        assertThat(wander("predict", graph, "forward", "backward", "turn-around", "forward")
                        .out()
                        .lines())
                .containsExactly("no\tyes", "no\tno", "no\tno", "yes\tno");
        assertThat(wander("predict", machine, "push", "card", "push", "push")
                        .out()
                        .lines())
                .containsExactly("locked", "beep", "creak", "slam");
    }

    @Test
    void resultsAreCharted() {
        Path chart = stored.resolve("chart.png");

        assertThat(wander("chart", stored.resolve("run"), "--out", chart).exit())
                .isZero();
        assertThat(chart).isNotEmptyFile();
    }

    @Test
    void aCheckpointGoesOnWithRobotsThatHadAndHadNotConverged() throws IOException {
        Path run = stored.resolve("run");
        List<String> curveBefore = Files.readAllLines(run.resolve("curve.csv"));

        Outcome outcome = wander("resume", run, "--until", "converged", "--max-ticks", 50_000);

        assertThat(outcome.exit()).as(outcome.err()).isZero();
        assertThat(outcome.err()).doesNotContain("damaged");
        List<RobotResult> robots = SummaryFile.read(run).robots();
        assertThat(robots).allMatch(robot -> robot.exact() && robot.ticks() >= 300);
        assertThat(robots.getFirst().exactAt()).isEqualTo(38);
        assertThat(Files.readAllLines(run.resolve("curve.csv")))
                .containsAll(curveBefore.subList(0, curveBefore.size() - robots.size()));
    }

    @Test
    void aSweepGoesOnWithoutRepeatingItsRuns() throws IOException {
        Path sweep = stored.resolve("sweep");
        List<String> rowsBefore = Files.readAllLines(sweep.resolve("runs.csv"));

        assertThat(wander("resume", sweep, "--seeds", 3).exit()).isZero();
        assertThat(Files.readAllLines(sweep.resolve("runs.csv")))
                .hasSize(rowsBefore.size() + 2)
                .containsAll(rowsBefore);
    }
}
