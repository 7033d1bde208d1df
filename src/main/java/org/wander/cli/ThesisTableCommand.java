package org.wander.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.wander.model.InputException;
import org.wander.report.chart.Png;
import org.wander.run.thesis.MeasuredRow;
import org.wander.run.thesis.ThesisChart;
import org.wander.run.thesis.ThesisTable;
import org.wander.scenario.RobotSpec;
import org.wander.scenario.Types;
import org.wander.store.AtomicFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "thesis-table",
        description =
                "Reproduce table 3.1 of Schapire's thesis, beside the published figures and Wander's own learner.",
        sortOptions = false)
final class ThesisTableCommand extends BaseCommand {
    private static final int MAX_SEEDS = 1000;

    @Option(names = "--seeds", paramLabel = "N", description = "Runs for each row. Default: ${DEFAULT-VALUE}.")
    private int seeds = 5;

    @Option(
            names = "--learner",
            paramLabel = "TYPE",
            description = "The learner to compare. Default: ${DEFAULT-VALUE}.")
    private String learner = RobotSpec.DEFAULT_LEARNER;

    @Option(names = "--out", paramLabel = "FILE.png", description = "The chart. Default: ${DEFAULT-VALUE}.")
    private Path chart = Path.of("thesis-table.png");

    @Override
    public Integer call() throws IOException {
        ChartCommand.checkRange("--seeds", seeds, 1, MAX_SEEDS);
        ChartCommand.checked(chart, ".png");
        if (Types.learner(learner).isAssisted()) {
            throw new InputException("'" + learner + "' has a teacher, so its moves cannot be set beside the table's");
        }
        List<MeasuredRow> rows = MeasuredRow.measureAll(learner, seeds);
        out().print(ThesisTable.text(rows));
        out().flush();
        Optional<String> obstacle = Png.obstacle();
        if (obstacle.isEmpty()) {
            Files.createDirectories(chart.toAbsolutePath().getParent());
            AtomicFiles.write(chart, ThesisChart.png(rows));
        }
        err().println(obstacle.orElse("Saved " + chart));
        return rows.stream().allMatch(row -> row.exactRuns() == row.runs()) ? ExitCodes.OK : ExitCodes.FELL_SHORT;
    }
}
