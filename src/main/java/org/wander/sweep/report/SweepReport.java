package org.wander.sweep.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jfree.chart.JFreeChart;
import org.wander.report.RunReport;
import org.wander.report.chart.ChartOptions;
import org.wander.report.chart.CurveChart;
import org.wander.report.chart.Line;
import org.wander.report.chart.Png;
import org.wander.run.Shell;
import org.wander.scenario.ScenarioWriter;
import org.wander.store.AtomicFiles;
import org.wander.sweep.runs.Cell;
import org.wander.sweep.runs.Definition;
import org.wander.sweep.runs.Design;
import org.wander.sweep.runs.Outcome;
import org.wander.sweep.runs.OutcomeLog;
import org.wander.text.HtmlPage;
import org.wander.text.Words;

/** Writes a sweep's tables, charts and page from the outcomes so far. */
public final class SweepReport {
    private static final String MOVES = "moves";
    private static final String ACCURACY = "accuracy";
    private static final int MAX_ROWS = 500;
    private static final int MAX_TROUBLES = 20;
    private static final int MAX_TITLE_LENGTH = 60;
    private static final String TERMS =
            "A move, or tick, is one action. A model is exact when it predicts every reading"
                    + " of every future sequence of actions; converged is the learner's own judgement, and stands in for exact"
                    + " where a world cannot be inspected.";
    private static final String CURVES = "Accuracy is the share of a fixed set of action sequences whose readings the"
            + " model predicts in full. A run that has stopped keeps its last value.";

    private final Path folder;
    private final Results results;
    private final Design design;
    private final HtmlPage page;

    /** Every file that a report may write. */
    public static List<String> fileNames() {
        List<String> names = new ArrayList<>(List.of(CsvFiles.RUNS, CsvFiles.MEDIANS, CsvFiles.CURVES, RunReport.PAGE));
        for (int index = 0; index < Panel.MAX_PANELS; index++) {
            names.addAll(List.of(chartName(MOVES, index), chartName(ACCURACY, index)));
        }
        return names;
    }

    /** The figures go first, so that they are there even if no chart can be drawn. */
    public static Results write(Path folder, Definition definition, OutcomeLog log, Consumer<String> warnings)
            throws IOException {
        CsvFiles tables = new CsvFiles(folder, definition.design());
        Results results = new Results(definition, tables.writeRuns(log));
        tables.writeMedians(results.tallies());
        SweepReport report = new SweepReport(folder, results);
        Optional<String> obstacle = Png.obstacle();
        if (obstacle.isPresent()) {
            warnings.accept(obstacle.get());
            report.page.paragraph(obstacle.get());
        } else if (results.done() > 0) {
            report.drawMoves();
            tables.writeCurves(report.drawCurves(log));
        }
        report.finish();
        return results;
    }

    private SweepReport(Path folder, Results results) {
        this.folder = folder;
        this.results = results;
        this.design = results.definition().design();
        List<String> subjects =
                Dimension.of(design).stream().map(Dimension::name).toList();
        String title = subjects.isEmpty() ? design.cells().get(0).robot().name() : "by " + Words.series(subjects);
        page = new HtmlPage("Wander sweep: " + Words.shorten(title, MAX_TITLE_LENGTH));
        page.paragraph(SweepTable.headline(results)).table(SweepTable.table(results, MAX_ROWS));
        page.note(SweepTable.caption(results, MAX_ROWS) + " " + TERMS);
    }

    /** Against the number with the most values, or else the first thing that varies. */
    private void drawMoves() throws IOException {
        List<Dimension> others = Dimension.of(design);
        Dimension along = others.stream()
                .max(Comparator.comparing(one -> one.isNumeric() ? one.levels().size() : 0))
                .orElse(Dimension.robots(design));
        others.remove(along);
        page.heading("Moves until " + results.aim());
        List<Panel> panels = Panel.arrange(results.tallies(), others);
        for (int index = 0; index < panels.size(); index++) {
            MovesChart chart = new MovesChart(panels.get(index), along, results.aim());
            byte[] png = save(chartName(MOVES, index), chart.chart(), chart.height());
            page.image(png, "Moves against " + along.name(), index == 0 ? chart.caption() : "");
        }
        endCharts(MOVES, panels);
    }

    private Map<Cell, Line> drawCurves(OutcomeLog log) throws IOException {
        page.heading("Learning curves");
        Map<Cell, Line> drawn = new LinkedHashMap<>();
        List<Panel> panels = Panel.arrange(results.tallies(), Dimension.of(design));
        for (int index = 0; index < panels.size(); index++) {
            List<Line> lines = new ArrayList<>();
            for (Panel.Series series : panels.get(index).series()) {
                Line line = MedianCurves.of(series, design, log, results.aim());
                lines.add(line);
                drawn.put(series.tallies().get(0).cell(), line);
            }
            CurveChart chart =
                    new CurveChart(ChartOptions.titled(panels.get(index).title()), lines);
            byte[] png = save(chartName(ACCURACY, index), chart.chart(), chart.height());
            page.image(png, "Accuracy and model size against ticks", index == 0 ? CURVES : "");
        }
        if (results.tallies().stream().anyMatch(tally -> tally.runs() > Outcome.MAX_CURVES_PER_CELL)) {
            page.note("Each curve pools the first " + Words.count(Outcome.MAX_CURVES_PER_CELL, "run") + " of its row.");
        }
        endCharts(ACCURACY, panels);
        return drawn;
    }

    private byte[] save(String name, JFreeChart chart, int height) throws IOException {
        byte[] png = Png.of(chart, CurveChart.WIDTH, height);
        AtomicFiles.write(folder.resolve(name), png);
        return png;
    }

    /** Owns up to any cells that were left out, and removes the charts that only an earlier report had. */
    private void endCharts(String kind, List<Panel> panels) throws IOException {
        int shown = panels.stream().mapToInt(Panel::cellCount).sum();
        if (shown < results.tallies().size()) {
            page.note("These charts show an even selection: " + Words.number(shown) + " of "
                    + Words.count(results.tallies().size(), "row") + ".");
        }
        for (int index = panels.size(); index < Panel.MAX_PANELS; index++) {
            Files.deleteIfExists(folder.resolve(chartName(kind, index)));
        }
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

    private static String chartName(String kind, int index) {
        return kind + (index == 0 ? "" : "-" + (index + 1)) + ".png";
    }
}
