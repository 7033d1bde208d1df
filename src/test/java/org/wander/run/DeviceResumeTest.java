package org.wander.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.cli.Cli.wander;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wander.cli.Cli;
import org.wander.cli.Cli.Outcome;
import org.wander.sim.RobotResult;
import org.wander.sim.Status;
import org.wander.store.Checkpoints;
import org.wander.store.SummaryFile;

/** Resuming runs whose world is an external program, where every move is costly. */
class DeviceResumeTest {
    @TempDir
    Path temp;

    private Path scenario;
    private Path folder;

    /** A dial with five places, one marked. It logs each move, and hangs or exits at the move that a file names. */
    static final class Dial {
        private Dial() {}

        public static void main(String[] unused) throws Exception {
            Path log = Path.of("moves");
            String[] fault = Files.readString(Path.of("fault")).split(" ", -1);
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            int place = 0;
            int moves = 0;
            for (String action = in.readLine(); action != null; action = in.readLine()) {
                if (moves++ == Integer.parseInt(fault[1])) {
                    Files.writeString(Path.of("faulted"), "");
                    while (fault[0].equals("hang") && in.readLine() != null) {
                        Thread.onSpinWait();
                    }
                    return;
                }
                place = (place + (action.equals("up") ? 1 : 4)) % 5;
                Files.writeString(log, action + "\n", CREATE, APPEND);
                System.out.println(place == 0 ? "mark" : "plain");
            }
        }
    }

    @BeforeEach
    void writeScenario() throws IOException {
        List<String> command = Cli.javaCommand(Dial.class).stream()
                .map(word -> "'" + word + "'")
                .toList();
        scenario = Files.writeString(
                temp.resolve("dial.yaml"),
                "robots: [{name: dial, world: {type: process, actions: [up, down], command: " + command + "}}]");
        folder = temp.resolve("out");
    }

    private void setFault(String fault) throws IOException {
        Files.writeString(temp.resolve("fault"), fault);
    }

    private void assertResumesWithEveryMove() throws IOException {
        setFault("never -1");
        Outcome outcome = wander("resume", folder);

        assertThat(outcome.exit()).as(outcome.err()).isZero();
        RobotResult result = SummaryFile.read(folder).robots().get(0);
        List<String> moves = Files.readAllLines(temp.resolve("moves"));
        assertThat(result.ticks()).isEqualTo(moves.size());
        int place = Math.floorMod(
                moves.stream()
                        .skip(20)
                        .mapToInt(move -> move.equals("up") ? 1 : -1)
                        .sum(),
                5);
        List<String> predicted = wander("predict", folder.resolve("dial/model.json"), "up", "up", "up", "up", "up")
                .out()
                .lines()
                .toList();
        assertThat(predicted.indexOf("mark")).isEqualTo(4 - place).isEqualTo(predicted.lastIndexOf("mark"));
    }

    private Process runUntilItHangs() throws Exception {
        setFault("hang 20");
        Process process = Cli.start(temp.resolve("log"), "run", scenario, "--out", folder);
        Folders.await(() -> Files.exists(temp.resolve("faulted")));
        return process;
    }

    @Test
    void killingTheRunLosesNoAnswerEvenIfTheNewestCheckpointIsDamaged() throws Exception {
        runUntilItHangs().destroyForcibly().waitFor();
        Checkpoints checkpoints = new Checkpoints(folder);
        Files.writeString(checkpoints.file(checkpoints.newestFirst().get(0)), "damaged");

        assertResumesWithEveryMove();
    }

    @Test
    void sigtermWhileWaitingForAnAnswerIsAnInterruptionNotAFailure() throws Exception {
        Process process = runUntilItHangs();
        process.destroy();
        process.waitFor();

        assertThat(SummaryFile.read(folder).robots().get(0).status()).isEqualTo(Status.INTERRUPTED);
        assertResumesWithEveryMove();
    }

    @Test
    void aProgramThatFailedIsStartedAgain() throws IOException {
        setFault("exit 20");

        assertThat(wander("run", scenario, "--out", folder).exit()).isEqualTo(1);
        assertThat(folder.resolve("dial/model.json")).isNotEmptyFile();
        assertResumesWithEveryMove();
    }
}
