package org.wander.sweep.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.wander.report.chart.Curve;
import org.wander.report.chart.Line;
import org.wander.sim.CurvePoint;
import org.wander.sweep.runs.Design;
import org.wander.sweep.runs.Outcome;
import org.wander.sweep.runs.OutcomeLog;
import org.wander.text.Words;

/** Pools a cell's learning curves into a line with bands. */
final class MedianCurves {
    /** A run that failed before its first tick has learned nothing, and counts as that. */
    private static final CurvePoint NOTHING_LEARNED = new CurvePoint("", 0, 0, 0, Double.NaN);

    private MedianCurves() {}

    /** The series must be of one cell. */
    static Line of(Panel.Series series, Design design, OutcomeLog log, String aim) throws IOException {
        Tally tally = series.tallies().get(0);
        List<Curve> curves = new ArrayList<>();
        for (int run :
                design.runsOf(tally.number()).limit(Outcome.MAX_CURVES_PER_CELL).toArray()) {
            log.find(run).ifPresent(outcome -> curves.add(curve(outcome.curve())));
        }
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
