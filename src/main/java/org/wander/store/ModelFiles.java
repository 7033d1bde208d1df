package org.wander.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.wander.format.DotWriter;
import org.wander.format.MachineFiles;
import org.wander.format.ModelJson;
import org.wander.model.InputException;
import org.wander.model.LabelledModel;

/** Each robot's {@code model.json} and {@code model.dot}, in a folder of its name within the run's. */
public final class ModelFiles {
    public static final String JSON = "model.json";
    public static final String DOT = "model.dot";
    public static final String KEPT = "model-until-TICK.json";

    private ModelFiles() {}

    public static void write(Path folder, String robot, LabelledModel model) throws IOException {
        Path home = Files.createDirectories(home(folder, robot));
        AtomicFiles.write(home.resolve(JSON), ModelJson.write(model));
        AtomicFiles.write(home.resolve(DOT), DotWriter.write(model));
    }

    /** Keeps a model that had converged and held until the tick, and that {@link #JSON} may no longer be. */
    public static void keep(Path folder, String robot, long tick, LabelledModel model) throws IOException {
        Path home = Files.createDirectories(home(folder, robot));
        AtomicFiles.writeDurably(
                home.resolve(KEPT.replace("TICK", Long.toString(tick))),
                ModelJson.write(model).getBytes(UTF_8));
    }

    public static boolean exists(Path folder, String robot) {
        return Files.isRegularFile(home(folder, robot).resolve(JSON), LinkOption.NOFOLLOW_LINKS);
    }

    /** A missing or damaged file is an {@link InputException}. */
    public static LabelledModel read(Path folder, String robot) {
        return MachineFiles.read(home(folder, robot).resolve(JSON)).model();
    }

    /** The name may come from a folder that someone else made, so it must not lead anywhere but one step in. */
    static Path home(Path folder, String robot) {
        Path run = folder.toAbsolutePath().normalize();
        try {
            Path home = folder.resolve(robot);
            if (run.equals(run.resolve(robot).normalize().getParent())
                    && run.resolve(robot).getNameCount() == run.getNameCount() + 1
                    && !Files.isSymbolicLink(home)) {
                return home;
            }
        } catch (InvalidPathException e) {
            throw new InputException(folder + ": '" + robot + "' cannot be a folder's name here", e);
        }
        throw new InputException(folder + ": the robot's name '" + robot + "' leads out of the run's folder");
    }
}
