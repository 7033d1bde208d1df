package org.wander.sweep.runs;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.wander.model.InputException;
import org.wander.run.Shell;
import org.wander.scenario.PackedScenario;
import org.wander.scenario.Scenario;
import org.wander.scenario.SweepPlan;
import org.wander.sim.Binary;
import org.wander.store.AtomicFiles;
import org.wander.store.Frames;

/**
 * What a sweep was asked to do. Its folder keeps this, and needs nothing else to go on.
 *
 * @param arguments the arguments that repeat the sweep, starting with {@code sweep}
 * @param allSimulated false if some world is real, as an external program is
 */
public record Definition(List<String> arguments, Design design, boolean allSimulated) {
    public static final String NAME = "sweep.bin";

    private static final String MAGIC = "wander sweep";

    /** Covers the {@link OutcomeLog} too, and the numbers that a {@link Design} gives to runs. */
    private static final int FORMAT = 1;

    private static final List<String> NOT_FOR_ONE_RUN =
            List.of("--seeds=", "--vary=", "--seed=", "--set=seed=", "--max-seconds=");

    /** Refuses a sweep that is too large, or that has no robot that can be built. */
    public static Definition of(List<String> arguments, Scenario scenario) {
        Design design = new Design(scenario);
        return new Definition(arguments, design, new Runner(design).rehearse());
    }

    public static boolean isIn(Path folder) {
        return Files.isRegularFile(folder.resolve(NAME));
    }

    public static Definition read(Path folder) throws IOException {
        Path file = folder.resolve(NAME);
        byte[] content = Frames.next(Binary.input(Files.readAllBytes(file)));
        if (content == null) {
            throw new InputException(file + " is damaged, so this sweep cannot go on");
        }
        DataInputStream in = Binary.input(content);
        if (!in.readUTF().equals(MAGIC) || in.readInt() != FORMAT) {
            throw new InputException(file + " needs a newer Wander; this one reads sweeps of format " + FORMAT);
        }
        List<String> arguments = Binary.readList(in, Binary::readText);
        PackedScenario scenario = PackedScenario.read(in).relocated(folder, Binary.readText(in));
        return of(arguments, scenario.unpack());
    }

    public void write(Path folder) throws IOException {
        PackedScenario scenario = PackedScenario.of(scenario());
        byte[] content = Binary.bytesOf(out -> {
            out.writeUTF(MAGIC);
            out.writeInt(FORMAT);
            Binary.writeList(out, arguments, Binary::writeText);
            scenario.write(out);
            Binary.writeText(out, scenario.folderSeenFrom(folder));
        });
        AtomicFiles.writeDurably(folder.resolve(NAME), Frames.around(content));
    }

    public Scenario scenario() {
        return design.scenario();
    }

    /** This sweep with another value, as typed, for {@code seeds} or one of the scenario's options. */
    public Definition with(String option, String value) {
        Scenario changed = option.equals(SweepPlan.SEEDS.name())
                ? SweepPlan.withSeeds(scenario(), value)
                : scenario().with(option, value);
        String prefix = "--" + option + "=";
        Stream<String> others = arguments.stream().filter(argument -> !argument.startsWith(prefix));
        return new Definition(
                Stream.concat(others, Stream.of(prefix + value)).toList(), new Design(changed), allSimulated);
    }

    /** Whether both would give the same results. */
    public boolean matches(Definition other) {
        PackedScenario mine = timeless();
        PackedScenario theirs = other.timeless();
        return mine.yaml().equals(theirs.yaml()) && mine.files().equals(theirs.files());
    }

    private PackedScenario timeless() {
        return PackedScenario.of(scenario().with(Scenario.MAX_SECONDS, "0").with(Scenario.CHECKPOINT_SECONDS, "0"));
    }

    /** The command that does one run alone, and saves its model. */
    public String commandFor(int run) {
        List<String> command = new ArrayList<>(arguments);
        command.set(0, "run");
        command.removeIf(argument -> NOT_FOR_ONE_RUN.stream().anyMatch(argument::startsWith));
        command.add("--seed=" + design.seedOf(run));
        List<String> levels = design.cellOf(run).levels();
        for (int axis = 0; axis < design.axes().size(); axis++) {
            String value = levels.get(axis + 1);
            if (!value.equals(Cell.ABSENT)) {
                command.add("--set=" + design.axes().get(axis).knob().key() + "=" + value);
            }
        }
        return Shell.line(command);
    }
}
