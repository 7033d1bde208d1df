package org.wander.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.wander.gui.Animation;
import org.wander.run.Cadence;
import org.wander.run.Heartbeat;
import org.wander.run.Run;
import org.wander.run.Setup;
import org.wander.scenario.Scenario;
import org.wander.sim.Simulation;
import org.wander.sim.Status;
import org.wander.store.AtomicFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "record", description = "Record robots learning as an animated GIF. No display is needed.")
final class RecordCommand extends BaseCommand {
    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

    @Option(names = "--out", paramLabel = "FILE.gif", required = true, description = "The animation.")
    private Path file = Path.of("");

    @Override
    public Integer call() throws IOException {
        ChartCommand.checked(file, ".gif");
        Scenario scenario = options.scenario();
        ChartCommand.requireFonts();
        Cadence timeLimit = Run.timeLimitOf(scenario);
        try (Simulation simulation = Setup.of(List.of(), scenario).simulation();
                Heartbeat _ = new Heartbeat(timeLimit, () -> {}, simulation::close)) {
            Files.createDirectories(file.toAbsolutePath().getParent());
            AtomicFiles.stream(file, out -> Animation.record(simulation, timeLimit, out));
            out().println(file);
            return !timeLimit.isDue()
                            && simulation.results().stream().anyMatch(result -> result.status() == Status.FAILED)
                    ? ExitCodes.FAILED
                    : ExitCodes.OK;
        }
    }
}
