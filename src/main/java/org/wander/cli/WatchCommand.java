package org.wander.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.wander.gui.Desktop;
import org.wander.gui.FolderWindow;
import org.wander.gui.LiveWindow;
import org.wander.model.InputException;
import org.wander.report.RunReport;
import org.wander.run.Run;
import org.wander.run.Setup;
import org.wander.run.Shell;
import org.wander.store.CurveFile;
import org.wander.store.NewFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "watch",
        description = "Watch robots learn in a window, or follow the folder of a run that is going on.",
        footer = {
            "",
            "Examples:",
            "  wander watch scenarios/rubiks-cube.yaml",
            "  wander watch --world grid --paused",
            "  wander watch runs/overnight",
            "",
            "A scenario gives the same files and exit codes as with 'wander run'. Closing the",
            "window saves the run for 'wander resume'. A run's folder is only read."
        })
final class WatchCommand extends BaseCommand {
    private static final double DEFAULT_DELAY = 0.5;
    private static final int LONGEST_DELAY = 8;
    private static final double MILLIS_PER_SECOND = 1000;

    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

    @Option(names = "--out", paramLabel = "DIR", description = "The results' folder (default: a new one under runs).")
    private @Nullable Path folder;

    @Option(
            names = "--delay",
            paramLabel = "S",
            description = "Seconds between ticks at first (default: " + DEFAULT_DELAY + "); 0 is full speed.")
    private double delay = DEFAULT_DELAY;

    @Option(names = "--paused", description = "Start paused, before the first tick.")
    private boolean paused;

    @Option(names = "--close", description = "Close the window when the run ends.")
    private boolean closeAtEnd;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path named = options.file();
        return named != null && Files.isDirectory(named) ? follow(named) : watch();
    }

    private int watch() throws IOException, InterruptedException {
        if (!(delay >= 0 && delay <= LONGEST_DELAY)) {
            throw new InputException("--delay must be from 0 to " + LONGEST_DELAY + " seconds, not " + delay);
        }
        List<String> command = options.arguments("run");
        Setup setup = Setup.of(command, options.scenario());
        Desktop.require("For the same results without one, with pictures in " + RunReport.PAGE + ", use: "
                + Shell.line(command));
        Duration pause = Duration.ofMillis((long) Math.ceil(delay * MILLIS_PER_SECOND));
        try (Progress progress = new Progress(err())) {
            Run run = Run.start(setup, folder == null ? NewFolder.underRuns(options.title()) : folder, progress::say);
            try (LiveWindow window = LiveWindow.open(options.title(), run, pause, paused)) {
                int exitCode = RunDriver.drive(run, window::toEnd, progress, out());
                if (!closeAtEnd) {
                    window.awaitClosing();
                }
                return exitCode;
            }
        }
    }

    private int follow(Path run) throws IOException, InterruptedException {
        if (!Files.exists(run.resolve(CurveFile.NAME))) {
            throw new InputException(run + ": there is no run here to follow, as it has no " + CurveFile.NAME);
        }
        if (hasOptions()) {
            throw new InputException(run + ": a run's folder is only read, so it takes no options");
        }
        Desktop.require("Open " + run.resolve(RunReport.PAGE) + " or " + RunReport.CHART
                + " instead, which the run keeps up to date.");
        FolderWindow.follow(run);
        return ExitCodes.OK;
    }
}
