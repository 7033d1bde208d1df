package org.wander.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the sections of the benchmark, and puts each one's figures in their place in the docs. */
@Command(name = "benchmark", mixinStandardHelpOptions = true)
public final class Benchmarks implements Callable<Integer> {
    static final Path ROOT = Path.of(System.getProperty("wander.root", "."));

    @Option(names = "--machines", paramLabel = "DIR", description = "Machine files, and perhaps a peers.tsv.")
    private Path machines;

    @Option(names = "--systems", paramLabel = "DIR", description = "Machine files of further real systems.")
    private Path systems;

    @Option(names = "--first-seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private long firstSeed = 80_001;

    @Parameters(paramLabel = "SECTION", description = "The sections to run (default: all).")
    private List<String> wanted = List.of();

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Benchmarks()).execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        Map<String, Callable<String>> sections = sections();
        List<String> names = wanted.isEmpty() ? List.copyOf(sections.keySet()) : wanted;
        for (String name : names) {
            if (!sections.containsKey(name)) {
                System.err.println("No section '" + name + "'; there are " + sections.keySet() + ".");
                return 2;
            }
        }
        for (String name : names) {
            System.err.println("Measuring " + name + "...");
            String figures = sections.get(name).call();
            System.out.println(figures);
            Docs.replace(ROOT.resolve("docs"), name, figures);
        }
        return 0;
    }

    private Map<String, Callable<String>> sections() throws IOException {
        Map<String, Double> resetPeers =
                systems == null ? Map.of() : MachineFigures.peerMoves(systems, "ttt_until_exact");
        Map<String, Callable<String>> sections = new LinkedHashMap<>();
        WorldFigures worlds = new WorldFigures(firstSeed);
        HardWorldFigures hard = new HardWorldFigures(firstSeed);
        sections.put(
                "families",
                new FamilyFigures(
                        Stream.of(machines, systems).filter(Objects::nonNull).toList(), firstSeed)::figures);
        sections.put("logs", new LogFigures(firstSeed)::logs);
        sections.put("start-from", new LogFigures(firstSeed)::startFrom);
        sections.put("thesis", worlds::thesis);
        sections.put("devices", new DeviceFigures(firstSeed)::figures);
        sections.put("large", worlds::large);
        sections.put("locks", worlds::locks);
        sections.put("puzzles", new PuzzleFigures(firstSeed)::figures);
        sections.put("structure", new StructureFigures(firstSeed)::figures);
        sections.put("growth", new StructureFigures(firstSeed)::growth);
        sections.put("noise", hard::noise);
        sections.put("beyond", hard::beyond);
        sections.put("change", hard::change);
        sections.put("early-change", hard::earlyChange);
        if (machines != null) {
            MachineFigures files = new MachineFigures(machines, resetPeers, firstSeed);
            sections.put("machines", files::clean);
            sections.put("machine-noise", files::disturbed);
            sections.put("verify", new VerifyFigures(machines, firstSeed)::figures);
        }
        if (systems != null) {
            sections.put("systems", new SystemFigures(systems, resetPeers, firstSeed)::figures);
        }
        if (machines != null && systems != null) {
            HintFigures hints = new HintFigures(machines, systems, firstSeed);
            sections.put("teams", hints::teams);
            sections.put("resets", hints::resets);
            sections.put("costs", hints::costs);
        }
        sections.put("table-3.1", CommandFigures::thesisTable);
        sections.put("learnlib", LearnLibBenchmark::figures);
        sections.put("ticks", TickBenchmark::figures);
        sections.put("commands", CommandFigures::commands);
        sections.put("long-runs", CommandFigures::longRuns);
        sections.put("gallery", Gallery::draw);
        return sections;
    }
}
