package org.wander.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wander.scenario.Scenario;
import org.wander.scenario.SweepPlan;
import org.wander.store.NewFolder;
import org.wander.sweep.Sweep;
import org.wander.sweep.runs.Definition;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "sweep",
        description = "Run a scenario over many seeds and values of its settings, on all cores.",
        footer = {
            "",
            "Examples:",
            "  wander sweep scenarios/register-scaling.yaml",
            "  wander sweep --world grid --vary size=3,4,5 --seeds 20",
            "  wander sweep --world car-radio --vary learner=auto,periodic --seeds 50",
            "",
            "A sweep that was stopped or killed goes on with 'wander resume DIR'.",
            "",
            "Exit: 0 every run met its goal; 1 a run failed; 2 bad input; 3 the ticks or the",
            "time ran out, or a converged model is wrong."
        })
final class SweepCommand extends BaseCommand {
    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

    @Option(names = "--vary", paramLabel = "KEY=A,B,C", description = "Values to try for a world or learner setting.")
    private Map<String, String> varied = new LinkedHashMap<>();

    @Mixin
    private SweepDriver driver = new SweepDriver();

    @Option(names = "--out", paramLabel = "DIR", description = "The results' folder (default: a new one under runs).")
    private @Nullable Path folder;

    @Override
    public Integer call() throws IOException {
        List<String> arguments = new ArrayList<>(options.arguments("sweep"));
        Map<String, List<String>> lists = new LinkedHashMap<>();
        varied.forEach((key, values) -> {
            arguments.add("--vary=" + key + "=" + values);
            lists.put(key, List.of(values.strip().split("\\s*,\\s*", -1)));
        });
        Scenario scenario = SweepPlan.varying(options.scenario(), lists);
        String seeds = driver.seeds();
        if (seeds != null) {
            arguments.add("--seeds=" + seeds);
            scenario = SweepPlan.withSeeds(scenario, seeds);
        }
        Definition definition = Definition.of(arguments, scenario);
        return driver.drive(() -> Sweep.start(definition, target()), out(), err());
    }

    private Path target() throws IOException {
        return folder == null ? NewFolder.underRuns(options.title()) : folder;
    }
}
