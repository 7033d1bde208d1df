package org.wander.sweep.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.wander.report.chart.Curve;
import org.wander.report.chart.Line;
import org.wander.sim.CurvePoint;
import org.wander.sweep.runs.Cell;
import org.wander.sweep.runs.Design;
import org.wander.sweep.runs.Outcome;
import org.wander.sweep.runs.OutcomeLog;
import org.wander.text.Words;

/**
 * The learning curves of a sweep, with each cell's runs pooled into a line with bands.
 *
 * @param lines the line of each cell that is in some panel
 */
record MedianCurves(List<Panel> panels, Map<Cell, Line> lines) {
    /** A run that failed before its first tick has learned nothing, and counts as that. */
    private static final CurvePoint NOTHING_LEARNED =
            new CurvePoint("", 0, 0, 0, Double.NaN).withForecasts(0, 0).withRightEdges(0);

    static MedianCurves of(Results results, OutcomeLog log) throws IOException {
        Design design = results.definition().design();
        List<Panel> panels = Panel.arrange(results.tallies(), Dimension.of(design));
        Map<Cell, Line> lines = new LinkedHashMap<>();
        for (Panel panel : panels) {
            for (Panel.Series series : panel.series()) {
                lines.put(cellOf(series), line(series, design, log, results.aim()));
            }
        }
        return new MedianCurves(panels, lines);
    }

    List<Line> linesOf(Panel panel) {
        return panel.series().stream().map(series -> lines.get(cellOf(series))).toList();
    }

    /** The lines of all the panels, each with its panel's title before its label. */
    List<Line> allLines() {
        return panels.stream()
                .flatMap(panel -> linesOf(panel).stream().map(line -> line.under(panel.title())))
                .toList();
    }

    /** Every dimension sets these series apart, so each is of one cell. */
    private static Cell cellOf(Panel.Series series) {
        return series.tallies().getFirst().cell();
    }

    private static Line line(Panel.Series series, Design design, OutcomeLog log, String aim) throws IOException {
        Tally tally = series.tallies().getFirst();
        List<Curve> curves = new ArrayList<>();
        log.forEach(
                design.runsOf(tally.number()).limit(Outcome.MAX_CURVES_PER_CELL),
                outcome -> curves.add(curve(outcome.curve())));
        if (curves.isEmpty()) {
            curves.add(new Curve());
        }
        double exactAt = tally.moves().median();
        String misses = " (" + Words.number(tally.learned()) + " of " + Words.number(tally.runs()) + " " + aim + ")";
        return Line.of(
                series.label() + (tally.missed() > 0 ? misses : ""),
                series.isAssisted(),
                curves,
                Double.isFinite(exactAt) && !tally.external() ? Long.valueOf(Math.round(exactAt)) : null,
                List.of());
    }

    private static Curve curve(List<CurvePoint> points) {
        Curve curve = new Curve();
        (points.isEmpty() ? List.of(NOTHING_LEARNED) : points).forEach(curve::add);
        return curve;
    }
}
