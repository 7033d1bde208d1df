package org.wander.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wander.model.InputException;
import org.wander.run.CatchUp;
import org.wander.run.Run;
import org.wander.scenario.ProcessWorlds;
import org.wander.scenario.Scenario;
import org.wander.scenario.SweepPlan;
import org.wander.sweep.Sweep;
import org.wander.sweep.runs.Definition;
import org.wander.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "resume", description = "Go on with a run or sweep that was stopped, killed or out of ticks.")
final class ResumeCommand extends BaseCommand {
    @Parameters(paramLabel = "DIR", description = "The run's or sweep's folder.")
    private Path folder = Path.of("");

    @Option(names = "--max-ticks", paramLabel = "N", description = "A new limit on each robot's actions in all.")
    private @Nullable String maxTicks;

    @Option(names = "--until", paramLabel = "GOAL", description = "A new goal: converged, exact or max-ticks.")
    private @Nullable String until;

    @Option(names = "--max-seconds", paramLabel = "S", description = "Save and stop after this much more time.")
    private @Nullable String maxSeconds;

    @Option(names = "--timeout-seconds", paramLabel = "S", description = "A new limit on a program's time to answer.")
    private @Nullable String timeoutSeconds;

    @Option(names = "--restarts", paramLabel = "N", description = "How many times to start a failed program again.")
    private @Nullable String restarts;

    @Option(
            names = "--command",
            paramLabel = "WORDS",
            description = "The program's new command, with commas between its words.")
    private @Nullable String command;

    @Option(
            names = "--folder",
            paramLabel = "DIR",
            description = "Where programs start, if the scenario's folder has moved.")
    private @Nullable Path movedTo;

    @Mixin
    private SweepDriver sweeps = new SweepDriver();

    @Option(names = "--retry-failed", description = "Do a sweep's failed runs again.")
    private boolean retryFailed;

    @Override
    public Integer call() throws IOException {
        Map<String, String> changes = new LinkedHashMap<>();
        ScenarioOptions.putIfGiven(changes, Scenario.MAX_TICKS.name(), maxTicks);
        ScenarioOptions.putIfGiven(changes, Scenario.UNTIL.name(), until);
        ScenarioOptions.putIfGiven(changes, Scenario.MAX_SECONDS.name(), maxSeconds);
        ScenarioOptions.putIfGiven(changes, ProcessWorlds.TIMEOUT.name(), timeoutSeconds);
        ScenarioOptions.putIfGiven(changes, ProcessWorlds.RESTARTS.name(), restarts);
        ScenarioOptions.putIfGiven(changes, "command", command);
        if (movedTo != null) {
            if (!Files.isDirectory(movedTo)) {
                throw new InputException(movedTo + ": no such folder");
            }
            changes.put(Run.FOLDER, movedTo.toAbsolutePath().toString());
        }
        Stream.concat(Scenario.OPTIONS.stream(), Stream.of(ProcessWorlds.TIMEOUT, ProcessWorlds.RESTARTS))
                .filter(option -> changes.containsKey(option.name()))
                .forEach(option -> option.parse(List.of(changes.get(option.name()))));
        if (Definition.isIn(folder)) {
            if (timeoutSeconds != null || restarts != null || command != null || movedTo != null) {
                throw new InputException(folder + " holds a sweep, whose worlds' settings cannot be changed");
            }
            ScenarioOptions.putIfGiven(changes, SweepPlan.SEEDS.name(), sweeps.seeds());
            return sweeps.drive(() -> Sweep.resume(folder, changes, retryFailed), out(), err());
        }
        if (sweeps.hasOptions() || retryFailed) {
            throw new InputException(
                    folder + ": there is no sweep here, which --seeds, --jobs and --retry-failed need");
        }
        RunDriver.warmUpCharts();
        try (Progress progress = new Progress(err())) {
            Run run = RunDriver.open(folder, () -> Run.resume(folder, changes, progress::say));
            return RunDriver.drive(run, progress, out());
        } catch (CatchUp.OutOfTimeException e) {
            err().println(Words.oneLine(String.valueOf(e.getMessage())));
            return ExitCodes.FELL_SHORT;
        }
    }
}
