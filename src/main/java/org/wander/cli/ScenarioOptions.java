package org.wander.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wander.model.InputException;
import org.wander.run.Shell;
import org.wander.scenario.Scenario;
import org.wander.scenario.ScenarioReader;
import org.wander.scenario.Types;
import org.wander.store.Checkpoints;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that name a scenario, or describe one without a file, and that change its settings. */
final class ScenarioOptions {
    private static final Pattern MACHINE_FILE = Pattern.compile("(?i)\\.(dot|gv|kiss2?)$");

    @Parameters(
            arity = "0..1",
            paramLabel = "SCENARIO",
            description = "A scenario (YAML or JSON), or a machine to learn (DOT or KISS2).")
    private @Nullable Path file;

    @Option(names = "--world", paramLabel = "TYPE", description = "In place of a file: one robot in this world.")
    private @Nullable String world;

    @Option(names = "--size", paramLabel = "N", description = "The world's size.")
    private @Nullable String size;

    @Option(names = "--path", paramLabel = "FILE", description = "The machine file of a 'file' world.")
    private @Nullable String path;

    @Option(names = "--noise", paramLabel = "P", description = "The chance that a sensor's value is wrong.")
    private @Nullable String noise;

    @Option(names = "--learner", paramLabel = "TYPE", description = "The learner (default: auto).")
    private @Nullable String learner;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Any other setting in 'wander list', for all robots that have it. --KEY VALUE works too.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @Option(names = "--seed", paramLabel = "N", description = "Decides everything that is random (default: 1).")
    private @Nullable String seed;

    @Option(names = "--until", paramLabel = "GOAL", description = "converged (the default), exact or max-ticks.")
    private @Nullable String until;

    @Option(names = "--max-ticks", paramLabel = "N", description = "The most actions that each robot takes.")
    private @Nullable String maxTicks;

    @Option(names = "--max-seconds", paramLabel = "S", description = "Save and stop after this much time.")
    private @Nullable String maxSeconds;

    @Option(names = "--checkpoint-seconds", paramLabel = "S", hidden = true)
    private @Nullable String checkpointSeconds;

    /** A command that has these options mixed in, less those that mean nothing to it. */
    static CommandLine without(Object command, String... options) {
        CommandLine line = new CommandLine(command);
        CommandSpec spec = line.getCommandSpec();
        Stream.of(options).map(spec::findOption).forEach(spec::remove);
        return line;
    }

    Scenario scenario() {
        Scenario scenario = base();
        for (Map.Entry<String, String> change : namedChanges().entrySet()) {
            scenario = scenario.with(change.getKey(), change.getValue());
        }
        for (Map.Entry<String, String> change : settings.entrySet()) {
            scenario = scenario.with(change.getKey(), change.getValue());
        }
        return scenario;
    }

    /** The file that was named, which for some commands may be a run's folder. */
    @Nullable
    Path file() {
        return file;
    }

    /** A name for the results' folder. */
    String title() {
        return file == null
                ? base().robots().getFirst().name()
                : String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    }

    /** The arguments that make the given command use this scenario again. */
    List<String> arguments(String command) {
        List<String> arguments = new ArrayList<>(List.of(command));
        if (file != null) {
            arguments.add(file.toString());
        } else if (world != null) {
            arguments.add("--world=" + world);
        }
        namedChanges().forEach((name, value) -> arguments.add("--" + name + "=" + value));
        settings.forEach((key, value) -> arguments.add("--set=" + key + "=" + value));
        return arguments;
    }

    private Scenario base() {
        if (file != null && world != null) {
            throw new InputException("give a scenario file or --world, not both");
        }
        if (file != null) {
            return read(file);
        }
        if (world == null && path == null) {
            throw new InputException("name a scenario file, or a world, as in: --world register --size 16");
        }
        return Scenario.of(world == null ? "file" : world);
    }

    private static Scenario read(Path file) {
        if (MACHINE_FILE.matcher(file.toString()).find()) {
            return Scenario.of("file").with("path", file.toString());
        }
        if (Files.isDirectory(file.resolve(Checkpoints.FOLDER))) {
            throw new InputException(
                    file + " holds a run; to go on with it: " + Shell.line(List.of("resume", file.toString())));
        }
        if (!Files.exists(file)
                && Types.worlds().stream().anyMatch(type -> type.name().equals(file.toString()))) {
            throw new InputException(
                    file + ": there is no such file; for the world of that name, write --world " + file);
        }
        return ScenarioReader.read(file);
    }

    /** The learner goes first, since it decides which settings there are. */
    private Map<String, String> namedChanges() {
        Map<String, String> changes = new LinkedHashMap<>();
        putIfGiven(changes, "learner", learner);
        putIfGiven(changes, "size", size);
        putIfGiven(changes, "path", path);
        putIfGiven(changes, "noise", noise);
        putIfGiven(changes, Scenario.SEED.name(), seed);
        putIfGiven(changes, Scenario.UNTIL.name(), until);
        putIfGiven(changes, Scenario.MAX_TICKS.name(), maxTicks);
        putIfGiven(changes, Scenario.MAX_SECONDS.name(), maxSeconds);
        putIfGiven(changes, Scenario.CHECKPOINT_SECONDS.name(), checkpointSeconds);
        return changes;
    }

    static void putIfGiven(Map<String, String> changes, String name, @Nullable String value) {
        if (value != null) {
            changes.put(name, value);
        }
    }
}
