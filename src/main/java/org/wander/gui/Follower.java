package org.wander.gui;

import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.wander.gui.draw.Curves;
import org.wander.gui.draw.Headline;
import org.wander.gui.draw.ModelArtist;
import org.wander.gui.draw.Notice;
import org.wander.model.InputException;
import org.wander.report.RobotCurve;
import org.wander.report.RobotLines;
import org.wander.sim.RobotResult;
import org.wander.store.CurveFile;
import org.wander.store.ModelFiles;
import org.wander.store.SummaryFile;

/** Sends pictures of a run's folder to a screen as its files change. It only reads, and builds no world. */
final class Follower {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);

    private final Path folder;
    private final Screen screen;
    private final Consumer<List<String>> onRobotsKnown;
    private final ModelArtist models = new ModelArtist();

    private List<RobotResult> robots = List.of();
    private Stamp summaryRead = Stamp.NO_FILE;
    private Stamp curveRead = Stamp.NO_FILE;
    private int robotShown;

    private record Stamp(long modified, long length) {
        static final Stamp NO_FILE = new Stamp(0, 0);

        static Stamp of(Path file) {
            return new Stamp(file.toFile().lastModified(), file.toFile().length());
        }
    }

    Follower(Path folder, Screen screen, Consumer<List<String>> onRobotsKnown) {
        this.folder = folder;
        this.screen = screen;
        this.onRobotsKnown = onRobotsKnown;
        screen.show(Panel.CURVES, new Notice("Waiting for the run's first results"));
    }

    /**
     * Reads and sends whatever has changed.
     *
     * @throws InputException if a file is damaged or has gone
     */
    void refresh() {
        Stamp summary = Stamp.of(folder.resolve(SummaryFile.NAME));
        Stamp curve = Stamp.of(folder.resolve(CurveFile.NAME));
        boolean newSummary = !summary.equals(summaryRead);
        if (newSummary) {
            readSummary();
            summaryRead = summary;
        }
        if (robots.isEmpty()) {
            return;
        }
        int chosen = Math.min(screen.chosenRobot(), robots.size() - 1);
        if (newSummary || robotShown != chosen || !curve.equals(curveRead)) {
            screen.show(
                    Panel.CURVES,
                    new Curves(
                            RobotLines.of(RobotCurve.read(folder, "", robots)),
                            robots.get(chosen).name()));
            curveRead = curve;
        }
        if (newSummary || robotShown != chosen) {
            robotShown = chosen;
            showRobot(robots.get(chosen));
        }
    }

    /** The same, but it shows a problem and tries again next time, since a resumed run rewrites its files. */
    void keepUp() {
        try {
            refresh();
        } catch (InputException e) {
            screen.show(Panel.CURVES, new Notice(String.valueOf(e.getMessage())));
            curveRead = Stamp.NO_FILE;
        }
    }

    private void readSummary() {
        List<String> before = names();
        robots = SummaryFile.read(folder).robots();
        if (!names().equals(before)) {
            onRobotsKnown.accept(names());
        }
    }

    private List<String> names() {
        return robots.stream().map(RobotResult::name).toList();
    }

    private void showRobot(RobotResult robot) {
        LocalDateTime written =
                LocalDateTime.ofInstant(Instant.ofEpochMilli(summaryRead.modified()), ZoneId.systemDefault());
        screen.show(
                Panel.HEADLINE,
                new Headline(robot, "", "Figures and model as saved at " + TIME.format(written), false));
        screen.show(
                Panel.MODEL,
                ModelFiles.exists(folder, robot.name())
                        ? models.drawing(ModelFiles.read(folder, robot.name()), List.of(), robot.wrongEdges())
                        : new Notice("The folder holds no model for this robot"));
    }
}
