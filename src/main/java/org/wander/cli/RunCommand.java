package org.wander.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.wander.run.Run;
import org.wander.run.Setup;
import org.wander.store.NewFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "run",
        description = "Run a scenario: its robots learn their worlds.",
        footer = {
            "",
            "Examples:",
            "  wander run scenarios/rubiks-cube.yaml",
            "  wander run --world register --size 16",
            "  wander run device.dot --restart-action restart",
            "  wander run --world process --command python3,lamp.py --actions press,wait",
            "",
            "Exit: 0 every robot met its goal; 1 a world failed; 2 bad input; 3 the ticks or",
            "the time ran out, or a converged model is wrong."
        })
final class RunCommand extends BaseCommand {
    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

    @Option(names = "--out", paramLabel = "DIR", description = "The results' folder (default: a new one under runs).")
    private @Nullable Path folder;

    @Override
    public Integer call() throws IOException {
        RunDriver.warmUpCharts();
        Setup setup = Setup.of(options.arguments("run"), options.scenario());
        try (Progress progress = new Progress(err())) {
            if (!setup.scenario().sweep().axes().isEmpty()) {
                progress.say("This is a single run. For all the values under 'sweep', use 'wander sweep'.");
            }
            Path target = folder == null ? NewFolder.underRuns(options.title()) : folder;
            return RunDriver.drive(
                    RunDriver.open(target, () -> Run.start(setup, target, progress::say)), progress, out());
        }
    }
}
