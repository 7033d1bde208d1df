package org.wander.sweep.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.wander.report.chart.ChartOptions;
import org.wander.report.chart.CurveChart;
import org.wander.report.chart.Png;
import org.wander.store.AtomicFiles;
import org.wander.sweep.runs.Design;
import org.wander.sweep.runs.Outcome;
import org.wander.text.HtmlPage;
import org.wander.text.Words;

/** Draws a sweep's charts, each as a file and on its page. */
final class SweepCharts {
    private static final String MOVES = "moves";
    private static final String ACCURACY = "accuracy";
    private static final String CURVES = "Accuracy is the share of a fixed set of action sequences whose readings the"
            + " model predicts in full. A run that has stopped keeps its last value.";

    private final Path folder;
    private final Results results;
    private final HtmlPage page;

    SweepCharts(Path folder, Results results, HtmlPage page) {
        this.folder = folder;
        this.results = results;
        this.page = page;
    }

    static List<String> fileNames() {
        return IntStream.range(0, Panel.MAX_PANELS)
                .boxed()
                .flatMap(index -> Stream.of(chartName(MOVES, index), chartName(ACCURACY, index)))
                .toList();
    }

    /** Against the number with the most values, or else the first thing that varies. */
    void drawMoves() throws IOException {
        Design design = results.definition().design();
        List<Dimension> others = Dimension.of(design);
        Dimension along = others.stream()
                .max(Comparator.comparingInt(
                        one -> one.isNumeric() ? one.levels().size() : 0))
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

    void drawCurves(MedianCurves curves) throws IOException {
        page.heading("Learning curves");
        List<Panel> panels = curves.panels();
        for (int index = 0; index < panels.size(); index++) {
            Panel panel = panels.get(index);
            CurveChart chart = new CurveChart(ChartOptions.titled(panel.title()), curves.linesOf(panel));
            byte[] png = save(chartName(ACCURACY, index), chart.chart(), chart.height());
            page.image(png, "Accuracy and model size against ticks", index == 0 ? CURVES : "");
        }
        if (results.tallies().stream().anyMatch(tally -> tally.runs() > Outcome.MAX_CURVES_PER_CELL)) {
            page.note("Each curve pools the first " + Words.count(Outcome.MAX_CURVES_PER_CELL, "run") + " of its row.");
        }
        endCharts(ACCURACY, panels);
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

    private static String chartName(String kind, int index) {
        return kind + (index == 0 ? "" : "-" + (index + 1)) + ".png";
    }
}
