package org.wander.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.wander.run.LogStudy;
import org.wander.run.Shell;
import org.wander.scenario.RobotSpec;
import org.wander.store.NewFolder;
import org.wander.store.RunSummary;
import org.wander.world.Mask;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "learn",
        description = {
            "Learn a model from CSV logs alone.",
            "A log's header has 'action' and the sensors' names. It may have 'episode': a new value there begins a new stretch."
        })
final class LearnCommand extends BaseCommand {
    @Parameters(arity = "1..*", paramLabel = "LOG", description = "A CSV file with a row for each tick.")
    private List<Path> logs = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", description = "The results' folder (default: a new one under runs).")
    private @Nullable Path folder;

    @Option(names = "--sensors", split = ",", paramLabel = "NAME", description = "The columns to learn (default: all).")
    private List<String> sensors = new ArrayList<>();

    @Option(
            names = "--mask",
            paramLabel = "REGEX",
            description = "Replace each match in a reading by *. May be repeated.")
    private List<String> masks = new ArrayList<>();

    @Option(names = "--learner", paramLabel = "TYPE", description = "auto (the default), diversity or states.")
    private String learner = RobotSpec.DEFAULT_LEARNER;

    @Option(names = "--seed", paramLabel = "N", description = "Decides everything that is random (default: 1).")
    private long seed = 1;

    @Override
    public Integer call() throws IOException {
        RunDriver.warmUpCharts();
        LogStudy study = LogStudy.of(logs, sensors, new Mask(masks), learner, seed);
        Path target = folder == null ? NewFolder.underRuns(LogStudy.ROBOT) : folder;
        RunSummary summary = new RunSummary(seed, Shell.line(arguments()), "", List.of(study.result()));
        study.write(target, summary).ifPresent(err()::println);
        RunDriver.show(summary, target, out());
        return ExitCodes.OK;
    }

    private List<String> arguments() {
        List<String> arguments = new ArrayList<>(List.of("learn", "--learner=" + learner, "--seed=" + seed));
        sensors.forEach(sensor -> arguments.add("--sensors=" + sensor));
        masks.forEach(mask -> arguments.add("--mask=" + mask));
        logs.forEach(log -> arguments.add(log.toString()));
        return arguments;
    }
}
