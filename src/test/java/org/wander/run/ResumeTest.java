package org.wander.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.cli.Cli.wander;
import static org.wander.run.Folders.results;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wander.cli.Cli;
import org.wander.cli.Cli.Outcome;
import org.wander.scenario.Types;
import org.wander.store.Checkpoints;
import org.wander.store.FolderLock;
import org.wander.store.SummaryFile;

class ResumeTest {
    private static final String TWO_ROBOTS = """
            until: max-ticks
            robots: [{world: {type: register, size: 6}}, {world: {type: random-mealy, size: 6}}]
            """;

    @TempDir
    Path temp;

    private Path scenario(String text) throws IOException {
        return Files.writeString(temp.resolve("scenario.yaml"), text);
    }

    private Path run(Path scenario, String folder, long ticks) {
        Outcome outcome = wander("run", scenario, "--out", temp.resolve(folder), "--max-ticks", ticks);
        assertThat(outcome.exit()).as(outcome.err()).isIn(0, 3);
        return temp.resolve(folder);
    }

    private static Path newestCheckpoint(Path folder) throws IOException {
        Checkpoints checkpoints = new Checkpoints(folder);
        return checkpoints.file(checkpoints.newestFirst().getFirst());
    }

    @Test
    void everyLearnerEndsAsAnUnbrokenRunDoes() throws IOException {
        String everyLearner = Types.learners().stream()
                .map(type -> "  - {name: %s, learner: %1$s, world: %s}\n"
                        .formatted(type.name(), type.name().equals("visible") ? "column-lock" : "little-prince"))
                .collect(Collectors.joining());
        Path scenario = scenario("until: max-ticks\nrobots:\n" + everyLearner + """
                  - world: {type: register, size: 3, noise: 0.03}
                  - world: {type: register, size: 3, skip: 0.005}
                  - world: {type: register, size: 4, change-at: 1000}
                  - world: {type: random-mealy, size: 5, change-at: 1000}
                """);
        assertEndsAsIfUnbroken(scenario, List.of(17, 150, 999, 1020, 1500));
    }

    @Test
    void soDoesARobotThatNeverConverges() throws IOException {
        assertEndsAsIfUnbroken(scenario("until: max-ticks\nrobots: [{world: endless-register}]"), List.of(40, 150));
    }

    private void assertEndsAsIfUnbroken(Path scenario, List<Integer> stops) throws IOException {
        Path unbroken = run(scenario, "unbroken", stops.getLast());

        Path broken = run(scenario, "broken", 1);
        for (int ticks : stops) {
            assertThat(wander("resume", broken, "--max-ticks", ticks).exit()).isZero();
        }

        assertThat(results(broken)).isEqualTo(results(unbroken));
    }

    @Test
    void aRunKilledAtAnyMomentEndsAsAnUnbrokenRunDoes() throws Exception {
        Path scenario = scenario("checkpoint-seconds: 0.02\n" + TWO_ROBOTS);
        Path killed = temp.resolve("killed");
        Process process = Cli.start(temp.resolve("log"), "run", scenario, "--out", killed, "--max-ticks", "1e12");
        Folders.await(() -> new Checkpoints(killed).newestFirst().stream().anyMatch(number -> number > 4));
        process.destroyForcibly().waitFor();

        wander("resume", killed, "--max-ticks", 1);
        long ticks = SummaryFile.read(killed).robots().getFirst().ticks() + 1000;
        assertThat(wander("resume", killed, "--max-ticks", ticks).exit()).isZero();

        assertThat(results(killed)).isEqualTo(results(run(scenario, "unbroken", ticks)));
    }

    @Test
    void sigtermSavesEverythingAndSaysHowToGoOn() throws Exception {
        Path folder = temp.resolve("my run");
        Path log = temp.resolve("log");
        Process process = Cli.start(log, "run", scenario(TWO_ROBOTS), "--out", folder, "--max-ticks", "1e12");
        Folders.await(() -> Files.exists(folder.resolve("curve.csv")) && Files.size(folder.resolve("curve.csv")) > 500);
        process.destroy();

        assertThat(process.waitFor()).isEqualTo(143);
        assertThat(log).content().contains("wander resume '" + folder + "'");
        assertThat(folder.resolve("summary.json")).content().contains("interrupted");
        assertThat(folder.resolve("accuracy.png")).isNotEmptyFile();
    }

    @Test
    void theTimeLimitStopsARunThatCanThenGoOn() throws IOException {
        Path folder = temp.resolve("out");
        Outcome outcome =
                wander("run", scenario(TWO_ROBOTS), "--out", folder, "--max-ticks", "1e12", "--max-seconds", "0.1");

        assertThat(outcome.exit()).isEqualTo(3);
        assertThat(outcome.err()).contains("time limit").contains("wander resume");
    }

    @Test
    void aMovedFolderNeedsNothingElse() throws IOException {
        Path scenario = scenario(TWO_ROBOTS);
        Path unbroken = run(scenario, "unbroken", 900);
        Path moved = Files.move(run(scenario, "first", 90), temp.resolve("moved"));
        Files.writeString(scenario, "nonsense");

        assertThat(wander("resume", moved, "--max-ticks", 900).exit()).isZero();
        assertThat(results(moved)).isEqualTo(results(unbroken));
    }

    @Test
    void aDamagedCheckpointFallsBackToTheOneBefore() throws IOException {
        Path scenario = scenario(TWO_ROBOTS);
        Path folder = run(scenario, "damaged", 90);
        wander("resume", folder, "--max-ticks", 200);
        byte[] bytes = Files.readAllBytes(newestCheckpoint(folder));
        bytes[bytes.length / 2] ^= 1;
        Files.write(newestCheckpoint(folder), bytes);

        Outcome outcome = wander("resume", folder, "--max-ticks", 900);

        assertThat(outcome.err()).contains("is damaged; going back to the one before");
        assertThat(results(folder)).isEqualTo(results(run(scenario, "unbroken", 900)));
    }

    @Test
    void aCurveThatASpreadsheetRewroteIsRefusedBeforeAnyMoveAndLeftAlone() throws IOException {
        Path folder = run(scenario(TWO_ROBOTS), "edited", 90);
        Path curve = folder.resolve("curve.csv");
        String edited = Files.readString(curve).replace(',', ';');
        Files.writeString(curve, edited);

        Outcome outcome = wander("resume", folder, "--max-ticks", 900);
        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).contains("curve.csv:1").contains("move it away");
        assertThat(curve).hasContent(edited);

        Files.delete(curve);
        assertThat(wander("resume", folder, "--max-ticks", 900).exit()).isZero();
    }

    @Test
    void aFailureToWriteIsExplainedAndLeavesTheLastCheckpoint() throws IOException {
        Path scenario = scenario(TWO_ROBOTS);
        Path folder = run(scenario, "blocked", 90);
        Files.delete(folder.resolve("summary.json"));
        Path obstacle = Files.createDirectories(folder.resolve("summary.json/in-the-way"));

        Outcome outcome = wander("resume", folder, "--max-ticks", 900);
        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(outcome.err()).contains("cannot write to " + folder).contains("wander resume");

        Files.delete(obstacle);
        Files.delete(obstacle.getParent());
        assertThat(wander("resume", folder).exit()).isZero();
        assertThat(results(folder)).isEqualTo(results(run(scenario, "unbroken", 900)));
    }

    @Test
    void twoWritersCannotShareAFolder() throws IOException {
        Path folder = run(scenario(TWO_ROBOTS), "out", 10);
        try (FolderLock _ = FolderLock.acquire(folder)) {
            Outcome outcome = wander("resume", folder);

            assertThat(outcome.exit()).isEqualTo(2);
            assertThat(outcome.err()).contains("another wander process");
        }
    }

    @Test
    void checkpointsMutatedBehindAValidChecksumRestoreOrGiveOneError() throws IOException {
        Path folder = run(scenario(TWO_ROBOTS), "out", 300);
        Path file = newestCheckpoint(folder);
        byte[] sound;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            sound = in.readAllBytes();
        }
        Random random = new Random(1);
        for (int i = 0; i < 25; i++) {
            byte[] mutated = sound.clone();
            mutated[random.nextInt(mutated.length)] = (byte) random.nextInt();
            Path copy = Files.createDirectories(temp.resolve("copy" + i + "/checkpoints"));
            ByteArrayOutputStream zipped = new ByteArrayOutputStream();
            try (OutputStream out = new GZIPOutputStream(zipped)) {
                out.write(mutated);
            }
            Files.write(copy.resolve(file.getFileName()), zipped.toByteArray());

            Outcome outcome = wander("resume", copy.getParent(), "--max-ticks", 1);

            assertThat(outcome.err()).doesNotContain("\tat ");
        }
    }
}
