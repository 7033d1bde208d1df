package org.wander.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.cli.Cli.wander;
import static org.wander.sweep.Sweeps.LOCKS;
import static org.wander.sweep.Sweeps.column;
import static org.wander.sweep.Sweeps.write;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wander.cli.Cli.Outcome;
import org.wander.store.FolderLock;

class SweepResumeTest {
    @TempDir
    Path folder;

    private Path sweep(String name, String yaml) throws IOException {
        Path out = folder.resolve(name);
        wander("sweep", write(folder, yaml), "--out", out);
        return out;
    }

    @Test
    void goesOnFromAMovedFolderWhoseLogEndsInZeros() throws IOException {
        Path first = sweep("first", LOCKS);
        String whole = Files.readString(first.resolve("runs.csv"));
        Path moved = Files.move(first, folder.resolve("moved"));
        Files.delete(folder.resolve("scenario.yaml"));
        Files.delete(moved.resolve("runs.csv"));
        byte[] log = Files.readAllBytes(moved.resolve("outcomes.bin"));
        Arrays.fill(log, log.length / 2, log.length, (byte) 0);
        Files.write(moved.resolve("outcomes.bin"), log);

        Outcome outcome = wander("resume", moved);

        assertThat(outcome.exit()).isZero();
        assertThat(outcome.err()).containsPattern("Going on from [1-9] of 12 runs");
        assertThat(moved.resolve("runs.csv")).hasContent(whole);
    }

    @Test
    void moreSeedsAndTicksGiveWhatALargerSweepWould() throws IOException {
        Path small = sweep("small", "max-ticks: 320\n" + LOCKS.replace("seeds: 3", "seeds: 2"));
        assertThat(column(small.resolve("runs.csv"), "status")).contains("converged", "max-ticks");

        assertThat(wander("resume", small, "--seeds", 1).err()).contains("can only be extended");
        assertThat(wander("resume", small, "--max-ticks", 9).err()).contains("can only be extended");
        assertThat(wander("resume", small, "--until", "exact").err()).contains("new goal");
        assertThat(wander("resume", small, "--seeds", 3, "--max-ticks", 5000).exit())
                .isZero();

        assertThat(small.resolve("runs.csv"))
                .hasSameBinaryContentAs(sweep("large", LOCKS).resolve("runs.csv"));
    }

    @Test
    void aFolderTakesOnlyItsOwnSweepAndOneWriter() throws IOException {
        Path scenario = write(folder, LOCKS);
        Path out = folder.resolve("out");
        Outcome stopped = wander("sweep", scenario, "--out", out, "--max-seconds", 0);
        assertThat(stopped.exit()).isEqualTo(3);
        assertThat(stopped.err()).contains("To go on: wander resume " + out);

        assertThat(wander("sweep", scenario, "--out", out, "--seed", 6).err()).contains("a different sweep");
        assertThat(wander("run", scenario, "--out", out).exit()).isEqualTo(2);
        try (FolderLock _ = FolderLock.acquire(out)) {
            assertThat(wander("resume", out).err()).contains("another wander process");
        }
        assertThat(wander("sweep", scenario, "--out", out).exit()).isZero();
        assertThat(column(out.resolve("runs.csv"), "seed")).hasSize(12);
    }

    @Test
    void aStoredSweepGivesEachSweptTypeItsOwnDefaults() throws IOException {
        Path out = folder.resolve("out");
        Path scenario = write(folder, """
                max-ticks: 5
                robots: [{world: register, learner: periodic}]
                sweep: {seeds: 1, world: [register, grid]}
                """);
        wander("sweep", scenario, "--out", out, "--max-seconds", 0);
        wander("resume", out, "--max-seconds", 600);

        assertThat(column(out.resolve("runs.csv"), "size")).containsExactly("32", "5");
    }

    @Test
    void opensASweepOfFormatOneAndRefusesADamagedOne() throws IOException {
        for (String name : List.of("sweep.bin", "outcomes.bin")) {
            try (InputStream stored = getClass().getResourceAsStream("format-1/" + name)) {
                Files.copy(stored, folder.resolve(name));
            }
        }
        Outcome outcome = wander("resume", folder);
        assertThat(outcome.err()).contains("Going on from 4 of 4 runs");
        assertThat(column(folder.resolve("runs.csv"), "model_size")).containsExactly("4", "4", "6", "6");

        byte[] definition = Files.readAllBytes(folder.resolve("sweep.bin"));
        definition[definition.length / 2] ^= 1;
        Files.write(folder.resolve("sweep.bin"), definition);
        assertThat(wander("resume", folder).err()).contains("sweep.bin is damaged");
    }
}
