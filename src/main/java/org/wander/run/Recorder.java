package org.wander.run;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.wander.model.InputException;
import org.wander.model.LabelledModel;
import org.wander.scenario.PackedScenario;
import org.wander.sim.Binary;
import org.wander.sim.CurvePoint;
import org.wander.sim.Robot;
import org.wander.sim.RobotListener;
import org.wander.sim.Simulation;
import org.wander.store.Checkpoint;
import org.wander.store.Checkpoints;
import org.wander.store.CurveFile;
import org.wander.store.Journal;
import org.wander.store.ModelFiles;
import org.wander.store.RunSummary;
import org.wander.store.SummaryFile;

/** Writes a simulation's curve, journal, traces, checkpoints, models and summary to its folder. */
final class Recorder implements RobotListener, Closeable {
    private final Path folder;
    private final Checkpoints checkpoints;
    private final Simulation simulation;
    private final List<String> command;
    private final long seed;
    private final PackedScenario scenario;
    private final String scenarioFromRun;
    private final CurveFile curve;
    private final Map<Robot, TraceKeeper> traces = new LinkedHashMap<>();

    /** The ticks at which devices' models were last written. A resume that makes no move must not take their place away. */
    private final Map<String, Long> writtenAt = new HashMap<>();

    private Journal journal;

    /** A listener must not throw into a robot's tick, so a failure to write waits here. */
    private @Nullable IOException failure;

    /** How much of the curve file holds good, and the points that follow. */
    record CurveSoFar(long bytes, List<CurvePoint> later) {
        static final CurveSoFar NONE = new CurveSoFar(0, List.of());
    }

    Recorder(Path folder, Checkpoints checkpoints, Setup setup, CurveSoFar curveSoFar) throws IOException {
        this.folder = folder;
        this.checkpoints = checkpoints;
        this.simulation = setup.simulation();
        this.command = setup.command();
        this.seed = setup.scenario().seed();
        this.scenario = PackedScenario.of(setup.scenario());
        this.scenarioFromRun = scenario.folderSeenFrom(folder);
        if (checkpoints.newestFirst().isEmpty()) {
            // Before any result, so that a folder with results in it can always be resumed.
            checkpoints.write(capture(0)).close();
        }
        noteWrittenModels();
        this.curve = CurveFile.open(folder, curveSoFar.bytes());
        curveSoFar.later().forEach(curve::add);
        this.journal = checkpoints.write(capture(curve.flush()));
    }

    private void noteWrittenModels() {
        try {
            SummaryFile.read(folder).robots().forEach(result -> writtenAt.put(result.name(), result.ticks()));
        } catch (InputException _) {
            // With no sound summary, every model is written.
        }
    }

    @Override
    public void scored(CurvePoint point) {
        try {
            curve.add(point);
        } catch (UncheckedIOException e) {
            failure = e.getCause();
        }
    }

    @Override
    public void answered(Robot robot, int action, int[] reading) {
        List<String> values = robot.world().values();
        List<String> answer = Arrays.stream(reading).mapToObj(values::get).toList();
        note(robot, action, answer);
        if (action >= robot.world().actions().size()) {
            return;
        }
        try {
            if (!traces.containsKey(robot)) {
                traces.put(robot, new TraceKeeper(folder, robot));
            }
            traces.get(robot).add(action, answer);
        } catch (IOException e) {
            failure = e;
        }
    }

    @Override
    public void unanswered(Robot robot) {
        note(robot, Journal.Entry.UNANSWERED, List.of());
    }

    @Override
    public void lostHelper(Robot robot) {
        note(robot, Journal.Entry.LOST_HELPER, List.of());
    }

    @Override
    public void lostTrack(Robot robot) {
        Optional.ofNullable(traces.get(robot)).ifPresent(TraceKeeper::addBreak);
        note(robot, Journal.Entry.BREAK, List.of());
    }

    @Override
    public void superseded(Robot robot, LabelledModel converged) {
        try {
            ModelFiles.keep(folder, robot.name(), robot.ticks(), converged);
        } catch (IOException e) {
            failure = e;
        }
    }

    private void note(Robot robot, int action, List<String> reading) {
        try {
            journal.add(new Journal.Entry(robot.name(), robot.ticks(), action, reading));
        } catch (IOException e) {
            failure = e;
        }
    }

    boolean hasFailed() {
        return failure != null;
    }

    /** Puts the curve and the journal on the disk, and gives the curve's length. */
    long flush() throws IOException {
        if (failure != null) {
            throw failure;
        }
        journal.force();
        for (TraceKeeper trace : traces.values()) {
            trace.force();
        }
        return curve.flush();
    }

    void checkpoint() throws IOException {
        Journal finished = journal;
        journal = checkpoints.write(capture(flush()));
        finished.close();
    }

    /** Ends the curves. These points come after the last checkpoint, so a resumed run drops them. */
    void closeCurves() throws IOException {
        simulation.robots().forEach(robot -> robot.closingPoint().ifPresent(this::scored));
        flush();
    }

    RunSummary writeResults() throws IOException {
        for (Robot robot : simulation.robots()) {
            if (robot.isSimulated()
                    || writtenAt.getOrDefault(robot.name(), -1L) != robot.ticks()
                    || !ModelFiles.exists(folder, robot.name())) {
                ModelFiles.write(folder, robot.name(), robot.bestModel());
            }
        }
        RunSummary summary = new RunSummary(seed, Shell.line(command), scenario.yaml(), simulation.results());
        SummaryFile.write(folder, summary);
        return summary;
    }

    private Checkpoint capture(long curveBytes) {
        List<Checkpoint.SavedRobot> robots = simulation.robots().stream()
                .map(robot -> new Checkpoint.SavedRobot(
                        robot.isSimulated() ? List.of() : robot.world().values(),
                        ByteBuffer.wrap(Binary.bytesOf(robot::save))))
                .toList();
        return new Checkpoint(Checkpoint.FORMAT, command, scenario, scenarioFromRun, curveBytes, robots);
    }

    @Override
    public void close() throws IOException {
        try (curve) {
            journal.close();
            IOUtils.close(traces.values().toArray(Closeable[]::new));
        }
    }
}
