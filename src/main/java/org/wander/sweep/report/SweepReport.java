package org.wander.sweep.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.wander.model.InputException;
import org.wander.report.RobotLines;
import org.wander.report.RunReport;
import org.wander.report.chart.Line;
import org.wander.report.chart.Png;
import org.wander.run.Shell;
import org.wander.scenario.ScenarioWriter;
import org.wander.store.AtomicFiles;
import org.wander.sweep.runs.Definition;
import org.wander.sweep.runs.Design;
import org.wander.sweep.runs.OutcomeLog;
import org.wander.text.HtmlPage;
import org.wander.text.Words;

/** Writes a sweep's tables, charts and page from the outcomes so far. */
public final class SweepReport {
    private static final int MAX_ROWS = 500;
    private static final int MAX_TROUBLES = 20;
    private static final int MAX_TITLE_LENGTH = 60;
    private static final String TERMS =
            "A move, or tick, is one action. A model is exact when it predicts every reading"
                    + " of every future sequence of actions; converged is the learner's own judgement, and stands in for exact"
                    + " where a world cannot be inspected.";

    private final Path folder;
    private final Results results;
    private final Design design;
    private final HtmlPage page;

    /** Every file that a report may write. */
    public static List<String> fileNames() {
        List<String> names = new ArrayList<>(List.of(CsvFiles.RUNS, CsvFiles.MEDIANS, CsvFiles.CURVES, RunReport.PAGE));
        names.addAll(SweepCharts.fileNames());
        return names;
    }

    /** The figures go first, so that they are there even if no chart can be drawn. */
    public static Results write(Path folder, Definition definition, OutcomeLog log, Consumer<String> warnings)
            throws IOException {
        CsvFiles tables = new CsvFiles(folder, definition.design());
        tables.writeRuns(log);
        Results results = Results.of(definition, log);
        tables.writeMedians(results.tallies());
        MedianCurves curves = MedianCurves.of(results, log);
        tables.writeCurves(curves.lines());
        SweepReport report = new SweepReport(folder, results);
        Optional<String> obstacle = Png.obstacle();
        if (obstacle.isPresent()) {
            warnings.accept(obstacle.get());
            report.page.paragraph(obstacle.get());
        } else if (results.done() > 0) {
            SweepCharts charts = new SweepCharts(folder, results, report.page);
            charts.drawMoves();
            charts.drawCurves(curves);
        }
        report.finish();
        return results;
    }

    /** The median curves of the sweep in a folder, which is only read, for drawing on one chart. */
    public static List<Line> curvesIn(Path folder) throws IOException {
        try (OutcomeLog log = OutcomeLog.readOnly(folder)) {
            Results results = Results.of(Definition.read(folder), log);
            int rows = results.tallies().size();
            if (rows == 0 || rows > RobotLines.MAX_LINES) {
                throw new InputException(folder + ": this sweep has " + Words.count(rows, "curve")
                        + ", and a chart takes from 1 to " + RobotLines.MAX_LINES);
            }
            return MedianCurves.of(results, log).allLines();
        }
    }

    private SweepReport(Path folder, Results results) {
        this.folder = folder;
        this.results = results;
        this.design = results.definition().design();
        List<String> subjects =
                Dimension.of(design).stream().map(Dimension::name).toList();
        String title = subjects.isEmpty() ? design.cells().getFirst().robot().name() : "by " + Words.series(subjects);
        page = new HtmlPage("Wander sweep: " + Words.shorten(title, MAX_TITLE_LENGTH));
        page.paragraph(SweepTable.headline(results)).table(SweepTable.table(results, MAX_ROWS));
        page.note(SweepTable.caption(results, MAX_ROWS) + " " + TERMS);
    }

    private void finish() throws IOException {
        List<SweepTable.Remark> remarks = SweepTable.remarks(results, MAX_TROUBLES);
        if (!remarks.isEmpty()) {
            page.heading("Runs that had trouble");
            remarks.forEach(remark -> page.paragraph(remark.text()).code(remark.command()));
            page.note("The note column of " + CsvFiles.RUNS + " explains every such run.");
        }
        Definition definition = results.definition();
        page.heading("Repeating this sweep").code(Shell.line(definition.arguments()));
        page.paragraph("Any row of " + CsvFiles.RUNS + " can be run alone, which also saves its model. For the first:");
        page.code(definition.commandFor(0));
        page.paragraph("These were the settings:").code(ScenarioWriter.write(design.scenario()));
        AtomicFiles.write(folder.resolve(RunReport.PAGE), page.html());
    }
}
