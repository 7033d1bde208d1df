package org.wander.gui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.run.Folders.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.wander.cli.Cli;
import org.wander.gui.draw.Drawing;
import org.wander.run.Run;
import org.wander.run.Setup;
import org.wander.scenario.ScenarioReader;

/** What the tests of the window share. */
final class Rehearsals {
    static final String TWO_ROBOTS = """
            seed: 5
            max-ticks: 3000
            robots:
              - {name: lock, world: {type: column-lock, size: 8}, learner: {type: visible}}
              - {name: prince, world: {type: little-prince}, learner: {type: periodic}}
            """;

    private Rehearsals() {}

    /** A screen that keeps the latest drawings. */
    static final class Recording implements Screen {
        final Map<Panel, Drawing> latest = new ConcurrentHashMap<>();
        final Queue<Integer> pressed = new ConcurrentLinkedQueue<>();
        volatile List<String> offered = List.of();
        volatile int chosen;

        @Override
        public void show(Map<Panel, Drawing> drawings) {
            latest.putAll(drawings);
        }

        @Override
        public void offerMoves(List<String> moves) {
            offered = moves;
        }

        @Override
        public OptionalInt takeMove() {
            return pressed.isEmpty() ? OptionalInt.empty() : OptionalInt.of(pressed.remove());
        }

        @Override
        public int chosenRobot() {
            return chosen;
        }
    }

    static Path scenario(Path folder, String yaml) throws IOException {
        return Files.writeString(folder.resolve("scenario.yaml"), yaml);
    }

    static Run start(Path scenario, Path out) throws IOException {
        Setup setup = Setup.of(List.of("run", scenario.toString()), ScenarioReader.read(scenario));
        return Run.start(setup, out, message -> {});
    }

    /** Checks a folder against what {@code wander run} writes, times aside. */
    static void assertSameAsRun(Path scenario, Path watched) throws IOException {
        Path plain = scenario.resolveSibling("plain");
        Cli.wander("run", scenario, "--out", plain);
        assertThat(results(watched)).containsKeys("curve.csv", "summary.json").isEqualTo(results(plain));
        assertThat(watched.resolve("accuracy.png")).hasSameBinaryContentAs(plain.resolve("accuracy.png"));
    }
}
