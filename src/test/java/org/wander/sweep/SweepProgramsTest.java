package org.wander.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.cli.Cli.wander;
import static org.wander.sweep.Sweeps.column;
import static org.wander.sweep.Sweeps.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.wander.cli.Cli;
import org.wander.cli.Cli.Outcome;

/** Sweeps over a script, which notes each of its starts and can be made to wait or fail. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class SweepProgramsTest {
    private static final String DEVICE = """
            echo "$1 $$" >> starts
            if [ "$1" = waiting ]; then until [ -e go ] || [ ! -e starts ]; do sleep 0.05; done; fi
            if [ "$1" = broken ] && [ ! -e go ]; then echo 'no power' >&2; exit 7; fi
            if [ "$1" = last ]; then touch go; fi
            while read -r action; do echo on; read -r action && echo off; done
            """;

    @TempDir
    Path folder;

    private Path out;

    @BeforeEach
    void writeDevice() throws IOException {
        Files.writeString(folder.resolve("device.sh"), DEVICE);
        Files.createFile(folder.resolve("starts"));
        out = folder.resolve("out");
    }

    private Path scenario(String... modes) throws IOException {
        List<String> commands = List.of(modes).stream()
                .map(mode -> "[sh, device.sh, " + mode + "]")
                .toList();
        return write(folder, """
                robots: [{world: {type: process, command: [sh], actions: [press], timeout-seconds: 600}, learner: states}]
                sweep: {seeds: 1, command: COMMANDS}
                """.replace("COMMANDS", commands.toString()));
    }

    private List<String> starts() throws IOException {
        return Files.readAllLines(folder.resolve("starts"));
    }

    private List<String> modesStarted() throws IOException {
        return starts().stream().map(start -> start.split(" ", 2)[0]).toList();
    }

    private Process startAndAwaitTheWaitingRun() throws IOException, InterruptedException {
        Process sweep = Cli.start(folder.resolve("log"), "sweep", scenario("a", "b", "waiting", "c"), "--out", out);
        while (sweep.isAlive() && !modesStarted().contains("waiting")) {
            Thread.sleep(20);
        }
        return sweep;
    }

    @Test
    void aSlowRunHoldsUpNoOther() throws IOException {
        assertThat(wander("sweep", scenario("waiting", "a", "b", "c", "last"), "--out", out, "--jobs", 2)
                        .exit())
                .isZero();
        assertThat(column(out.resolve("runs.csv"), "command"))
                .startsWith("[sh, device.sh, waiting]")
                .hasSize(5);
        assertThat(column(out.resolve("runs.csv"), "exact")).containsOnly("");
    }

    @Test
    void aFailingProgramIsRecordedAndTriedAgainOnlyOnRequest() throws IOException {
        Outcome outcome = wander("sweep", scenario("broken", "last"), "--out", out);
        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(outcome.err()).contains("One run at a time");
        assertThat(column(out.resolve("runs.csv"), "status")).containsExactly("failed", "converged");
        assertThat(column(out.resolve("runs.csv"), "note").getFirst()).contains("code 7", "no power");

        assertThat(wander("resume", out).exit()).isEqualTo(1);
        assertThat(wander("resume", out, "--retry-failed").exit()).isZero();
        assertThat(modesStarted()).containsExactly("broken", "last", "broken");
    }

    @Test
    void aKilledSweepRepeatsNoFinishedRun() throws Exception {
        startAndAwaitTheWaitingRun().destroyForcibly().waitFor();
        Files.createFile(folder.resolve("go"));

        assertThat(wander("resume", out).exit()).isZero();
        assertThat(modesStarted()).containsExactly("a", "b", "waiting", "waiting", "c");
        assertThat(column(out.resolve("runs.csv"), "status")).hasSize(4).containsOnly("converged");
    }

    @Test
    void aSignalEndsTheProgramsAndSavesOnlyFinishedRuns() throws Exception {
        Process sweep = startAndAwaitTheWaitingRun();
        sweep.destroy();
        sweep.waitFor();

        assertThat(folder.resolve("log"))
                .content()
                .contains("Stopped and saved at 2 of 4 runs. To go on: wander resume");
        assertThat(column(out.resolve("runs.csv"), "status")).containsExactly("converged", "converged");
        for (String start : starts()) {
            assertThat(ProcessHandle.of(Long.parseLong(start.split(" ", 2)[1]))).isEmpty();
        }
    }
}
