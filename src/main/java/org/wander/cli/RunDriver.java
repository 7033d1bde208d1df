package org.wander.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.wander.report.ResultTable;
import org.wander.report.RunReport;
import org.wander.run.Cadence;
import org.wander.run.Interruption;
import org.wander.run.Run;
import org.wander.run.Shell;
import org.wander.sim.Robot;
import org.wander.sim.RobotResult;
import org.wander.sim.Status;
import org.wander.sim.Until;
import org.wander.store.RunSummary;
import org.wander.world.WorldException;

/** Takes a run to its end on the command line: progress, Ctrl-C, the result table and the exit code. */
final class RunDriver {
    private final Run run;
    private final Progress progress;
    private final long began = System.nanoTime();
    private final long firstTick;

    /** A way to step a run to its end, such as {@link Run#toEnd}. */
    interface Course {
        RunSummary toEnd(Cadence.Chore onHeartbeat) throws IOException;
    }

    interface Opening {
        Run get() throws IOException;
    }

    private RunDriver(Run run, Progress progress) {
        this.run = run;
        this.progress = progress;
        firstTick = latestTick();
    }

    /** Loads the chart's fonts and classes on another core, while this one learns. */
    static void warmUpCharts() {
        Thread.ofPlatform().name("wander-warm-up").daemon().start(RunReport::warmUp);
    }

    /** Starts or resumes a run, and names its folder if that cannot be written. */
    static Run open(Path folder, Opening opening) throws IOException {
        try {
            return opening.get();
        } catch (IOException e) {
            throw new IOException(cannotWrite(folder, e), e);
        }
    }

    private static String cannotWrite(Path folder, IOException cause) {
        return "cannot write to " + folder + ": " + Problems.describe(cause);
    }

    static int drive(Run run, Progress progress, PrintWriter out) throws IOException {
        return drive(run, run::toEnd, progress, out);
    }

    static int drive(Run run, Course course, Progress progress, PrintWriter out) throws IOException {
        RunDriver driver = new RunDriver(run, progress);
        try (Interruption _ = new Interruption(run::stop, run.simulation()::close);
                run) {
            return conclude(run, course.toEnd(driver::showProgress), progress, out);
        } catch (IOException e) {
            throw new IOException(
                    cannotWrite(run.folder(), e) + ". The last checkpoint is safe; once that is mended, go on with: "
                            + resumeLine(run),
                    e);
        }
    }

    /** Prints the results of a finished run, and gives the exit code. */
    static int conclude(Run run, RunSummary summary, Progress progress, PrintWriter out) {
        progress.close();
        show(summary, run.folder(), out);
        List<RobotResult> robots = summary.robots();
        if (robots.stream().anyMatch(robot -> robot.status() == Status.INTERRUPTED)) {
            progress.say("Stopped and saved. To go on: " + resumeLine(run));
        } else if (run.scenario().until() != Until.MAX_TICKS
                && robots.stream().anyMatch(robot -> robot.status() == Status.MAX_TICKS)) {
            progress.say("The ticks ran out. To go on: " + resumeLine(run) + " --max-ticks N");
        }
        if (run.simulation().robots().stream().anyMatch(RunDriver::hasLostItsProgram)) {
            progress.say("To start the program again: " + resumeLine(run) + " (with --restarts N, up to N times more)");
        }
        if (robots.stream().anyMatch(robot -> robot.status() == Status.FAILED)) {
            return ExitCodes.FAILED;
        }
        return robots.stream().allMatch(run.scenario().until()::isMetBy) ? ExitCodes.OK : ExitCodes.FELL_SHORT;
    }

    static void show(RunSummary summary, Path folder, PrintWriter out) {
        out.println(ResultTable.render(summary).stripTrailing());
        out.println();
        out.println("Models, curves and report.html are in " + folder);
    }

    private static boolean hasLostItsProgram(Robot robot) {
        return !robot.isSimulated()
                && !robot.world().values().isEmpty()
                && robot.fault().filter(WorldException.class::isInstance).isPresent();
    }

    private static String resumeLine(Run run) {
        return Shell.line(List.of("resume", run.folder().toString()));
    }

    private void showProgress() throws IOException {
        double seconds = (double) (System.nanoTime() - began) / TimeUnit.SECONDS.toNanos(1);
        double ticksPerSecond = (double) (latestTick() - firstTick) / seconds;
        ProgressLine line = ProgressLine.of(run.simulation().robots(), run.scenario(), ticksPerSecond);
        progress.update(line.share(), line.text());
    }

    private long latestTick() {
        return run.simulation().robots().stream().mapToLong(Robot::ticks).max().orElse(0);
    }
}
