package org.wander.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wander.format.DotWriter;
import org.wander.format.MachineFile;
import org.wander.format.MachineFiles;
import org.wander.format.ModelJson;
import org.wander.model.Analysis;
import org.wander.model.Conversions;
import org.wander.model.Conversions.Converted;
import org.wander.model.InputException;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Structure;
import org.wander.report.AnalysisText;
import org.wander.scenario.Assembly;
import org.wander.scenario.RobotSpec;
import org.wander.scenario.Scenario;
import org.wander.store.AtomicFiles;
import org.wander.text.Words;
import org.wander.world.SimulatedWorld;
import org.wander.world.World;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "analyze",
        description = "Give a world's states, diversity and update graph, and convert between its two representations.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  wander analyze --world register --size 3",
            "  wander analyze device.dot --graph device.json",
            "",
            "A conversion stops at " + Conversions.MAX_SIZE + " states or classes, or when states x classes x",
            "actions would pass " + Conversions.MAX_WORK + ". The size is then given as bounds."
        })
final class AnalyzeCommand extends BaseCommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A DOT, KISS2 or model.json file.")
    private @Nullable Path file;

    @Option(names = "--world", paramLabel = "TYPE", description = "In place of a file: a built-in world.")
    private @Nullable String world;

    @Option(names = "--size", paramLabel = "N", description = "The world's size.")
    private @Nullable String size;

    @Option(names = "--seed", paramLabel = "N", description = "Decides what is random in the world (default: 1).")
    private @Nullable String seed;

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Any other setting of the world.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @Option(names = "--graph", paramLabel = "NEW", description = "Save the update graph to a new .json or .dot file.")
    private @Nullable Path graphFile;

    @Option(names = "--machine", paramLabel = "NEW", description = "Save the minimal Mealy machine, likewise.")
    private @Nullable Path machineFile;

    @Override
    public Integer call() throws IOException {
        Stream.of(graphFile, machineFile).filter(Objects::nonNull).forEach(AnalyzeCommand::requireNewModelFile);
        if (graphFile != null && graphFile.equals(machineFile)) {
            throw new InputException("--graph and --machine must name different files");
        }
        LabelledModel subject = subject();
        if (Structure.isIn(subject.model())) {
            out().println("Structure:           " + Structure.describe(subject.model()));
            Optional<MealyMachine> listed = Conversions.asMachine(subject.model());
            if (listed.isEmpty()) {
                out().println("Its states cannot be listed, as they are too many or some are unknown.");
                return graphFile == null && machineFile == null ? ExitCodes.OK : ExitCodes.UNDECIDED;
            }
            subject = subject.with(listed.get());
        }
        if (!subject.model().isFullyKnown()) {
            throw new InputException((file == null ? "this world" : file)
                    + " has parts that are unknown or left to chance, so it cannot be analyzed");
        }
        Analysis analysis = Analysis.of(subject.model());
        AnalysisText text = new AnalysisText(subject, analysis);
        out().println(text.facts());
        out().print(text.updateGraph());
        out().flush();
        save(subject, analysis.graph(), "class", graphFile);
        save(subject, analysis.machine(), "state", machineFile);
        return ExitCodes.OK;
    }

    private LabelledModel subject() {
        ScenarioOptions.putIfGiven(settings, "size", size);
        ScenarioOptions.putIfGiven(settings, Scenario.SEED.name(), seed);
        if (file == null && world != null) {
            return builtIn(world);
        }
        if (file == null || world != null || !settings.isEmpty()) {
            throw new InputException("name either a machine file alone, or a world, as in: --world register --size 3");
        }
        MachineFile read = MachineFiles.read(file);
        read.warnings().forEach(err()::println);
        return read.model();
    }

    private LabelledModel builtIn(String type) {
        Scenario scenario = Scenario.of(type);
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            scenario = scenario.with(setting.getKey(), setting.getValue());
        }
        RobotSpec robot = scenario.robots().getFirst();
        try (World made = Assembly.world(scenario, robot, robot.name())) {
            if (made instanceof SimulatedWorld simulated && simulated.isFinite()) {
                return simulated.labelledTruth();
            }
        }
        throw new InputException("only a finite, simulated world can be analyzed; for any other, learn it with"
                + " 'wander run' and analyze its model.json");
    }

    private static void requireNewModelFile(Path target) {
        if (!endsIn(target, ".json") && !endsIn(target, ".dot")) {
            throw new InputException(target + ": the name must end in .json or .dot");
        }
        if (Files.exists(target)) {
            throw new InputException(target + " exists already; name a new file");
        }
    }

    private static boolean endsIn(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    private void save(LabelledModel names, Converted<?> converted, String part, @Nullable Path target)
            throws IOException {
        if (target == null) {
            return;
        }
        Model model = converted
                .model()
                .orElseThrow(() -> new InputException(target + " was not written: with at least "
                        + Words.count(converted.size(), part) + ", it is past the limit in 'wander analyze --help'"));
        LabelledModel labelled = names.with(model);
        Files.createDirectories(target.toAbsolutePath().getParent());
        AtomicFiles.write(target, endsIn(target, ".dot") ? DotWriter.write(labelled) : ModelJson.write(labelled));
        err().println("Saved " + target);
    }
}
