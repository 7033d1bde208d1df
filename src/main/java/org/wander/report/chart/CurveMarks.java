package org.wander.report.chart;

import java.awt.Color;
import java.awt.Shape;
import java.awt.Stroke;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jfree.chart.LegendItem;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.Range;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.wander.text.Words;

/** The marks on learning curves: where a model became exact, and where a converged model failed. */
final class CurveMarks {
    private static final Shape CROSS = ShapeUtils.createDiagonalCross(4.5f, 1.4f);
    private static final Stroke RULE = ChartTheme.dashes(1, 3, 3);

    /** More surprises than this get crosses only: rules would hide the curves, and ticks would fill the legend. */
    static final int FEW_SURPRISES = 3;

    private final XYSeriesCollection points = new XYSeriesCollection();
    private final XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(false, true);
    private final SortedSet<Long> surprises = new TreeSet<>();
    private boolean anyExact;

    /** Marks before the axis are moved up to its start, and those beyond it are left out. */
    CurveMarks(List<Line> lines, Measure main, Range ticks) {
        renderer.setUseOutlinePaint(true);
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            if (line.exactAt() != null && line.exactAt() <= ticks.getUpperBound()) {
                series(index, ChartTheme.marker(index)).add(ticks.constrain((double) line.exactAt()), 1);
                anyExact = true;
            }
            XYSeries crosses = series(index, CROSS);
            for (long tick : line.surprises()) {
                if (tick <= ticks.getUpperBound()) {
                    crosses.add(ticks.constrain((double) tick), line.band(main).medianAt(tick));
                    surprises.add(tick);
                }
            }
        }
    }

    /** Puts the marks above the lines of the main panel. */
    void addPoints(XYPlot panel) {
        panel.setDataset(1, points);
        panel.setRenderer(1, renderer);
        panel.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
    }

    /** Draws a vertical rule at each surprise. */
    void addRules(XYPlot panel) {
        if (surprises.size() <= FEW_SURPRISES) {
            for (long tick : surprises) {
                panel.addDomainMarker(new ValueMarker((double) tick, ChartTheme.MUTED, RULE), Layer.BACKGROUND);
            }
        }
    }

    /** Legend items for the kinds of mark in use. */
    List<LegendItem> key() {
        List<LegendItem> key = new ArrayList<>();
        if (anyExact) {
            key.add(ChartTheme.keyItem("model became exact", ChartTheme.marker(0), ChartTheme.MUTED));
        }
        if (!surprises.isEmpty()) {
            String when = surprises.size() == 1 ? " at tick " + Words.number(surprises.first()) : "";
            key.add(ChartTheme.keyItem("converged model failed" + when, CROSS, ChartTheme.MUTED));
        }
        return key;
    }

    private XYSeries series(int line, Shape shape) {
        int index = points.getSeriesCount();
        XYSeries series = new XYSeries(index);
        points.addSeries(series);
        renderer.setSeriesShape(index, shape);
        renderer.setSeriesPaint(index, Palette.colour(line));
        renderer.setSeriesOutlinePaint(index, Color.WHITE);
        return series;
    }
}
