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
                    Path next = Path.of("next-fault");
                    Files.writeString(Path.of("fault"), Files.exists(next) ? Files.readString(next) : "never -1");
                    if (fault[0].equals("hang")) {
                        Files.writeString(Path.of("hung"), "");
                    }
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

    private void assertResumesWithEveryMove(int unanswered) throws IOException {
        setFault("never -1");
        assertLearnedFromEveryMove(wander("resume", folder), unanswered);
    }

    private void assertLearnedFromEveryMove(Outcome outcome, int unanswered) throws IOException {

        assertThat(outcome.exit()).as(outcome.err()).isZero();
        RobotResult result = SummaryFile.read(folder).robots().getFirst();
        List<String> moves = Files.readAllLines(temp.resolve("moves"));
        assertThat(result.ticks()).isEqualTo(moves.size() + unanswered);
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
        Folders.await(() -> Files.exists(temp.resolve("hung")));
        return process;
    }

    @Test
    void killingTheRunLosesNoAnswerEvenIfTheNewestCheckpointIsDamaged() throws Exception {
        runUntilItHangs().destroyForcibly().waitFor();
        Checkpoints checkpoints = new Checkpoints(folder);
        Files.writeString(checkpoints.file(checkpoints.newestFirst().getFirst()), "damaged");

        assertResumesWithEveryMove(0);
    }

    @Test
    void sigtermWhileWaitingForAnAnswerIsAnInterruptionNotAFailure() throws Exception {
        Process process = runUntilItHangs();
        process.destroy();
        process.waitFor();

        assertThat(SummaryFile.read(folder).robots().getFirst().status()).isEqualTo(Status.INTERRUPTED);
        assertResumesWithEveryMove(1);
    }

    @Test
    void aProgramThatFailedIsStartedAgain() throws IOException {
        setFault("exit 20");

        assertThat(wander("run", scenario, "--out", folder).exit()).isEqualTo(1);
        assertThat(folder.resolve("dial/model.json")).isNotEmptyFile();
        assertResumesWithEveryMove(1);
    }

    @Test
    void withRestartsItNeedsNoResume() throws IOException {
        setFault("exit 20");
        Outcome outcome = wander("run", scenario, "--out", folder, "--restarts", 1);
        assertLearnedFromEveryMove(outcome, 1);
        assertThat(outcome.err()).contains("restart 1 of 1", "exited with code 0");
        assertThat(outcome.out()).contains("started again once");
    }

    @Test
    void aRestartSurvivesBeingKilled() throws Exception {
        setFault("exit 10");
        Files.writeString(temp.resolve("next-fault"), "hang 10");
        Process process = Cli.start(temp.resolve("log"), "run", scenario, "--out", folder, "--restarts", 1);
        Folders.await(() -> Files.exists(temp.resolve("hung")));
        process.destroyForcibly().waitFor();
        assertResumesWithEveryMove(1);
    }

    @Test
    void restartsAreLimitedAndResumeCanAllowMore() throws IOException {
        String command = "[sh, -c, 'read action; echo once']";
        Outcome outcome = wander(
                "run", "--world=process", "--command", command, "--actions=a,b", "--restarts=1", "--out", folder);
        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(outcome.err()).contains("wander resume");
        assertThat(SummaryFile.read(folder).robots().getFirst().ticks()).isEqualTo(4);

        assertThat(wander("resume", folder, "--restarts", 2).err()).contains("restart 2 of 2");
        assertThat(SummaryFile.read(folder).robots().getFirst().ticks()).isEqualTo(10);
    }

    @Test
    void aRestartThatNeverCameIsNotReported() {
        String once = "--command=[sh, -c, 'read action; echo once']";
        Outcome outcome =
                wander("run", "--world=process", once, "--actions=a", "--restarts=1", "--max-ticks=2", "--out", folder);
        assertThat(outcome.exit()).isEqualTo(3);
        assertThat(outcome.out()).doesNotContain("started again");
    }

    @Test
    void aProgramThatCannotStartIsNotRestartedAndTakesNoTick() {
        Outcome outcome = wander(
                "run", "--world=process", "--command=no-such-program", "--actions=go", "--restarts=9", "--out", folder);
        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(outcome.err()).doesNotContain("restart");
        assertThat(SummaryFile.read(folder).robots().getFirst().ticks()).isZero();
    }
}
