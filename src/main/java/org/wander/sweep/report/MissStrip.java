package org.wander.sweep.report;

import java.awt.Color;
import java.awt.Font;
import java.awt.Rectangle;
import java.util.List;
import org.jfree.chart.LegendItem;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.CombinedDomainXYPlot;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.wander.report.chart.ChartTheme;
import org.wander.report.chart.Palette;
import org.wander.sweep.report.MovesChart.Point;
import org.wander.text.Words;

/** A strip beyond the end of a {@link MovesChart}'s scale, which counts the runs that never became exact. */
final class MissStrip {
    private static final Color BACKGROUND = new Color(0xF2F2F2);
    private static final Font COUNT_FONT = ChartTheme.FONT.deriveFont(Font.BOLD, 12);
    private static final int MIN_WEIGHT = 2;

    /** A row with more counts than this has no room for them, and shows a cross for each. */
    private static final int MAX_COUNTS_IN_ROW = 16;

    private MissStrip() {}

    static LegendItem key(String aim) {
        return ChartTheme.keyItem("Never: runs that did not end " + aim, new Rectangle(), BACKGROUND);
    }

    /** Adds nothing if no run missed. Series that share their positions need to be stacked. */
    static void addTo(CombinedDomainXYPlot chart, List<List<Point>> points, boolean stacked) {
        NumberAxis rows = ChartTheme.style(new NumberAxis("Never"));
        XYPlot strip = ChartTheme.style(new XYPlot(null, null, rows, new XYLineAndShapeRenderer()));
        int row = 0;
        for (int series = 0; series < points.size(); series++) {
            List<Point> all = points.get(series);
            List<Point> misses =
                    all.stream().filter(point -> point.tally().missed() > 0).toList();
            for (Point point : misses) {
                Tally tally = point.tally();
                String text = stacked && all.size() > MAX_COUNTS_IN_ROW
                        ? "×"
                        : Words.number(tally.missed()) + "/" + Words.number(tally.runs());
                XYTextAnnotation count = new XYTextAnnotation(text, point.position(), row + 0.5);
                count.setFont(COUNT_FONT);
                count.setPaint(Palette.colour(series));
                strip.addAnnotation(count);
            }
            row += stacked && !misses.isEmpty() ? 1 : 0;
        }
        if (!strip.getAnnotations().isEmpty()) {
            rows.setRange(0, Math.max(1, row));
            rows.setTickLabelsVisible(false);
            rows.setTickMarksVisible(false);
            rows.setAxisLineVisible(false);
            strip.setBackgroundPaint(BACKGROUND);
            strip.setDomainGridlinesVisible(false);
            strip.setRangeGridlinesVisible(false);
            chart.add(strip, Math.max(MIN_WEIGHT, row));
        }
    }
}
