package org.wander.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.wander.learn.Briefing.Prior;
import org.wander.model.InputException;
import org.wander.model.Interner;
import org.wander.model.Model;
import org.wander.model.Renaming;
import org.wander.scenario.Assembly;
import org.wander.scenario.PackedScenario;
import org.wander.scenario.Scenario;
import org.wander.sim.Binary;
import org.wander.sim.CurvePoint;
import org.wander.sim.Robot;
import org.wander.sim.RobotListener;
import org.wander.sim.Simulation;
import org.wander.store.Checkpoint;
import org.wander.store.Checkpoints;
import org.wander.store.Journal;
import org.wander.store.ModelFiles;
import org.wander.store.SummaryFile;
import org.wander.world.Resumable;

/** Rebuilds a run from its newest sound checkpoint, and then from the journals that follow it. */
final class Recovery {
    private final Setup setup;
    private final Optional<Cadence> timeLimit;
    private final long curveBytes;
    private final List<Path> journals;
    private final Map<String, Device> devices = new HashMap<>();

    /** A robot whose world is not simulated, with the values that the world has shown. */
    private record Device(Robot robot, Interner<String> values) {}

    /** {@code changes} gives new values for the scenario's options, by name. */
    static Recovery of(Path folder, Checkpoints checkpoints, Map<String, String> changes, Consumer<String> messages)
            throws IOException {
        List<String> damaged = new ArrayList<>();
        for (long number : checkpoints.newestFirst()) {
            try {
                Recovery recovery = new Recovery(
                        folder, checkpoints.read(number), checkpoints.journalsSince(number), changes, messages);
                damaged.forEach(problem -> messages.accept(problem + "; going back to the one before"));
                return recovery;
            } catch (CatchUp.OutOfTimeException e) {
                throw e;
            } catch (InputException e) {
                throw new InputException(checkpoints.file(number) + ": " + e.getMessage(), e);
            } catch (IOException | RuntimeException _) {
                damaged.add(checkpoints.file(number) + " is damaged");
            }
        }
        throw new InputException("no checkpoint can be read: " + String.join("; ", damaged));
    }

    private Recovery(
            Path folder,
            Checkpoint checkpoint,
            List<Path> journals,
            Map<String, String> changes,
            Consumer<String> messages)
            throws IOException {
        List<String> command = new ArrayList<>(checkpoint.command());
        PackedScenario packed = checkpoint.scenario().relocated(folder, checkpoint.scenarioFromRun());
        Map<String, String> options = new LinkedHashMap<>(changes);
        String movedTo = Objects.requireNonNullElse(options.remove(Run.FOLDER), packed.folder());
        Scenario scenario = new PackedScenario(packed.yaml(), packed.files(), movedTo).unpack();
        for (Map.Entry<String, String> change : options.entrySet()) {
            scenario = scenario.with(change.getKey(), change.getValue());
            command.removeIf(argument -> argument.startsWith("--" + change.getKey() + "="));
            command.add("--" + change.getKey() + "=" + change.getValue());
        }
        Simulation simulation = Assembly.simulation(scenario);
        // The limit that stopped the run would stop every replay of it too, so only a new one counts the replay.
        timeLimit = changes.containsKey(Scenario.MAX_SECONDS.name())
                ? Optional.of(Run.timeLimitOf(scenario))
                : Optional.empty();
        CatchUp catchUp = new CatchUp(timeLimit, messages);
        for (int i = 0; i < simulation.robots().size(); i++) {
            simulation.robots().get(i).addListener(catchUp);
            restore(folder, simulation.robots().get(i), checkpoint.robots().get(i), checkpoint.format());
        }
        this.setup = new Setup(command, scenario, simulation);
        this.curveBytes = checkpoint.curveBytes();
        this.journals = journals;
    }

    private void restore(Path folder, Robot robot, Checkpoint.SavedRobot saved, int format) throws IOException {
        if (!robot.isSimulated()) {
            Device device = new Device(robot, new Interner<>());
            saved.values().forEach(device.values()::id);
            devices.put(robot.name(), device);
        }
        Supplier<List<String>> values =
                () -> robot.isSimulated() ? robot.world().values() : saved.values();
        robot.restore(Binary.input(saved.state().array()), format, () -> savedModel(folder, robot, values.get()));
        List<String> names = values.get();
        // Scoring the robot tries its model against its world, so that a misfit shows while there is a fallback.
        if (robot.result().ticks() < 0
                || robot.model()
                        .model()
                        .valuesUsed()
                        .anyMatch(value -> value < Model.UNKNOWN || value >= names.size())) {
            throw new IOException("the robot does not fit its world");
        }
    }

    /** The folder's model is in step with the checkpoint unless the run was killed. */
    private static Optional<Prior> savedModel(Path folder, Robot robot, List<String> values) {
        try {
            Model model = Renaming.of(
                    ModelFiles.read(folder, robot.name()),
                    robot.world().actions(),
                    robot.world().sensors(),
                    values);
            boolean isInStep = SummaryFile.read(folder).robots().stream()
                    .anyMatch(result -> result.name().equals(robot.name()) && result.ticks() == robot.ticks());
            return Optional.of(Prior.guess(model, isInStep));
        } catch (InputException _) {
            return Optional.empty();
        }
    }

    Cadence timeLimit() {
        return timeLimit.orElseGet(() -> Run.timeLimitOf(setup.scenario()));
    }

    Setup setup() {
        return setup;
    }

    /** Gives the robots every answer that came after the checkpoint, which adds to their curves. */
    Recorder.CurveSoFar replayJournals() throws IOException {
        List<CurvePoint> later = new ArrayList<>();
        RobotListener collector = new RobotListener() {
            @Override
            public void scored(CurvePoint point) {
                later.add(point);
            }
        };
        devices.values().forEach(device -> device.robot().addListener(collector));
        for (Path journal : journals) {
            Journal.forEach(journal, this::replay);
        }
        for (Device device : devices.values()) {
            if (device.robot().world() instanceof Resumable world) {
                world.resumeValues(device.values().items());
            }
        }
        return new Recorder.CurveSoFar(curveBytes, List.copyOf(later));
    }

    private void replay(Journal.Entry entry) {
        Device device = devices.get(entry.robot());
        if (device == null || device.robot().ticks() != entry.ticksBefore()) {
            return;
        }
        switch (entry.action()) {
            case Journal.Entry.BREAK -> device.robot().loseTrack();
            case Journal.Entry.LOST_HELPER -> device.robot().dropHelper();
            case Journal.Entry.UNANSWERED -> device.robot().countUnanswered();
            default ->
                device.robot()
                        .recall(
                                entry.action(),
                                entry.reading().stream()
                                        .mapToInt(device.values()::id)
                                        .toArray());
        }
    }
}
