package org.wander.gui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wander.cli.Cli;
import org.wander.gui.draw.Curves;
import org.wander.gui.draw.Headline;
import org.wander.gui.draw.Notice;
import org.wander.report.chart.Line;
import org.wander.run.Run;

class FollowerTest {
    @TempDir
    Path folder;

    private final Rehearsals.Recording screen = new Rehearsals.Recording();
    private final List<String> offered = new ArrayList<>();

    @Test
    void followsARunFromBeforeItsFirstResultsAndWritesNothing() throws IOException {
        Path out = folder.resolve("run");
        Follower follower = new Follower(out, screen, offered::addAll);
        try (Run run = Rehearsals.start(Rehearsals.scenario(folder, Rehearsals.TWO_ROBOTS), out)) {
            follower.refresh();
            assertThat(screen.latest.get(Panel.CURVES)).isInstanceOf(Notice.class);
            run.toEnd(() -> {});
        }
        List<String> before = listing(out);

        follower.refresh();
        assertThat(offered).containsExactly("lock", "prince");
        assertThat(((Curves) screen.latest.get(Panel.CURVES)).lines())
                .extracting(Line::label)
                .containsExactly("lock", "prince");

        screen.latest.clear();
        screen.chosen = 1;
        follower.refresh();
        assertThat(screen.latest).containsOnlyKeys(Panel.HEADLINE, Panel.MODEL, Panel.CURVES);
        assertThat(((Curves) screen.latest.get(Panel.CURVES)).chosen()).isEqualTo("prince");
        assertThat(((Headline) screen.latest.get(Panel.HEADLINE)).robot().name())
                .isEqualTo("prince");
        assertThat(listing(out)).isEqualTo(before);
    }

    @Test
    void outlastsAFileThatIsMissingForAWhile() throws IOException {
        Path out = folder.resolve("run");
        Cli.wander("run", Rehearsals.scenario(folder, Rehearsals.TWO_ROBOTS), "--out", out);
        Follower follower = new Follower(out, screen, offered::addAll);
        follower.refresh();

        Files.move(out.resolve("curve.csv"), folder.resolve("aside"));
        follower.keepUp();
        assertThat(((Notice) screen.latest.get(Panel.CURVES)).words()).contains("curve.csv");

        Files.move(folder.resolve("aside"), out.resolve("curve.csv"));
        follower.keepUp();
        assertThat(screen.latest.get(Panel.CURVES)).isInstanceOf(Curves.class);
    }

    private static List<String> listing(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.map(file -> file + " " + file.toFile().lastModified())
                    .sorted()
                    .toList();
        }
    }
}
