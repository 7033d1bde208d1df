package org.wander.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.wander.model.InputException;
import org.wander.report.RunReport;
import org.wander.scenario.Scenario;
import org.wander.sim.Robot;
import org.wander.sim.RobotListener;
import org.wander.sim.Simulation;
import org.wander.sim.Status;
import org.wander.store.Checkpoints;
import org.wander.store.FolderLock;
import org.wander.store.NewFolder;
import org.wander.store.RunSummary;
import org.wander.store.SummaryFile;

/**
 * A simulation together with the folder that it keeps up to date.
 *
 * <p>{@link #toEnd} drives it. To drive it from elsewhere, start the simulation, call {@link #attend} between ticks
 * until {@link #isOver}, and then call {@link #finish}.
 */
public final class Run implements Closeable {
    /** Among the changes for {@link #resume}, the folder that programs now start in. */
    public static final String FOLDER = "folder";

    /** Enough to say how a run ended when it has run out of memory. */
    private static final int SPARE_BYTES = 1 << 21;

    private static final double FLUSH_SECONDS = 1;
    private static final double FIRST_REFRESH_SECONDS = 5;
    private static final double LONGEST_REFRESH_SECONDS = 60;

    private final Path folder;
    private final FolderLock lock;
    private final Scenario scenario;
    private final Simulation simulation;
    private final Recorder recorder;
    private final Consumer<String> messages;
    private final Heartbeat heartbeat;
    private final Cadence flushes = Cadence.every(FLUSH_SECONDS);
    private final Cadence refreshes = Cadence.slowing(FIRST_REFRESH_SECONDS, LONGEST_REFRESH_SECONDS);
    private final List<byte[]> spareMemory = new ArrayList<>(List.of(new byte[SPARE_BYTES]));
    private final Cadence checkpoints;
    private final Cadence timeLimit;

    /** Reading a flag at each tick costs far less than reading the clock. */
    private volatile boolean clockMoved;

    private volatile boolean stopping;
    private volatile boolean isFinishing;
    private Cadence.Chore onHeartbeat = () -> {};

    public static Run start(Setup setup, Path folder, Consumer<String> messages) throws IOException {
        FolderLock lock = NewFolder.claim(
                folder, setup.simulation().robots().stream().map(Robot::name).toList());
        try {
            Recorder recorder = new Recorder(folder, new Checkpoints(folder), setup, Recorder.CurveSoFar.NONE);
            Run run = new Run(folder, lock, setup, recorder, timeLimitOf(setup.scenario()), messages);
            run.showWarnings();
            return run;
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    /** Goes on with the run in a folder. {@code changes} gives new values for options such as {@code max-ticks}. */
    public static Run resume(Path folder, Map<String, String> changes, Consumer<String> messages) throws IOException {
        Checkpoints checkpoints = new Checkpoints(folder);
        if (checkpoints.newestFirst().isEmpty()) {
            throw new InputException(folder + ": there is no run here to resume");
        }
        FolderLock lock = FolderLock.acquire(folder);
        try {
            Recovery recovery = Recovery.of(folder, checkpoints, changes, messages);
            Recorder recorder = new Recorder(folder, checkpoints, recovery.setup(), recovery.replayJournals());
            Run run = new Run(folder, lock, recovery.setup(), recorder, recovery.timeLimit(), messages);
            run.restartPrograms();
            return run;
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    private Run(
            Path folder,
            FolderLock lock,
            Setup setup,
            Recorder recorder,
            Cadence timeLimit,
            Consumer<String> messages) {
        this.folder = folder;
        this.lock = lock;
        this.scenario = setup.scenario();
        this.simulation = setup.simulation();
        this.messages = messages;
        this.recorder = recorder;
        this.checkpoints = Cadence.every(scenario.checkpointSeconds());
        this.timeLimit = timeLimit;
        RobotListener remarks = new Remarks();
        for (Robot robot : simulation.robots()) {
            robot.addListener(recorder);
            robot.addListener(remarks);
        }
        heartbeat = new Heartbeat(timeLimit, () -> clockMoved = true, this::cutShort);
    }

    public static Cadence timeLimitOf(Scenario scenario) {
        return Cadence.every(scenario.maxSeconds().orElse(Double.POSITIVE_INFINITY));
    }

    public Path folder() {
        return folder;
    }

    public Scenario scenario() {
        return scenario;
    }

    public Simulation simulation() {
        return simulation;
    }

    /** Runs until every robot has stopped, or the run is told to, and writes the results. */
    public RunSummary toEnd(Cadence.Chore onHeartbeat) throws IOException {
        this.onHeartbeat = onHeartbeat;
        simulation.start();
        try {
            while (!isOver()) {
                simulation.tick();
                attend();
            }
        } catch (OutOfMemoryError e) {
            // The learners may be half updated, so the last checkpoint stays as it is.
            spareMemory.clear();
            SummaryFile.markInterrupted(folder);
            messages.accept("the run can go on from its last checkpoint, with: "
                    + Shell.line(List.of("resume", folder.toString())));
            throw e;
        }
        return finish();
    }

    public boolean isOver() {
        return stopping || !simulation.isRunning();
    }

    /** Does whatever writing is due. It costs next to nothing when none is. */
    public void attend() throws IOException {
        if (!clockMoved && !recorder.hasFailed()) {
            return;
        }
        clockMoved = false;
        if (timeLimit.isDue()) {
            messages.accept("the time limit has been reached");
            stop();
        }
        if (recorder.hasFailed()) {
            recorder.flush();
        }
        if (!isOver()) {
            flushes.whenDue(recorder::flush);
            checkpoints.whenDue(recorder::checkpoint);
            refreshes.whenDue(this::refreshResults);
            onHeartbeat.run();
        }
    }

    /** Asks the run to stop after this tick. Any thread may call it. */
    public void stop() {
        stopping = true;
    }

    /** Saves everything, marking the robots that are still running as interrupted. */
    public RunSummary finish() throws IOException {
        isFinishing = true;
        simulation.settle();
        recorder.checkpoint();
        simulation.robots().stream()
                .filter(robot -> robot.status() == Status.RUNNING)
                .forEach(Robot::interrupt);
        recorder.closeCurves();
        RunSummary summary = recorder.writeResults();
        RunReport.write(folder).ifPresent(messages);
        return summary;
    }

    private void refreshResults() throws IOException {
        recorder.flush();
        recorder.writeResults();
        RunReport.write(folder);
    }

    private void showWarnings() {
        Map<String, List<String>> robotsByWarning = new LinkedHashMap<>();
        for (Robot robot : simulation.robots()) {
            for (String warning : robot.world().warnings()) {
                robotsByWarning.computeIfAbsent(warning, w -> new ArrayList<>()).add(robot.name());
            }
        }
        robotsByWarning.forEach((warning, names) -> messages.accept(
                names.getFirst() + (names.size() > 1 ? " and " + (names.size() - 1) + " more" : "") + ": " + warning));
    }

    private void restartPrograms() {
        for (Robot robot : simulation.robots()) {
            if (!robot.isSimulated() && robot.status() == Status.RUNNING) {
                robot.loseTrack();
            }
        }
    }

    @Override
    public void close() throws IOException {
        heartbeat.close();
        try (lock;
                recorder) {
            simulation.close();
        }
    }

    private void cutShort() {
        if (!isFinishing) {
            stop();
            simulation.close();
        }
    }

    private final class Remarks implements RobotListener {
        @Override
        public void remarked(Robot robot, String remark) {
            if (robot.isSimulated() || !isAboutToStop()) {
                messages.accept(robot.name() + ": " + remark);
            } else if (robot.status() == Status.FAILED) {
                robot.interrupt();
            }
        }

        private boolean isAboutToStop() {
            if (!stopping) {
                LockSupport.parkNanos(Interruption.SIGNAL_DELAY_NANOS);
            }
            return stopping;
        }
    }
}
