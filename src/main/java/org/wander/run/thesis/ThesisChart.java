package org.wander.run.thesis;

import java.awt.Color;
import java.io.IOException;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.labels.ItemLabelAnchor;
import org.jfree.chart.labels.ItemLabelPosition;
import org.jfree.chart.labels.StandardCategoryItemLabelGenerator;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.category.DefaultCategoryDataset;
import org.wander.report.chart.ChartTheme;
import org.wander.report.chart.Palette;
import org.wander.report.chart.Png;

/** The moves of table 3.1 as bars: pale as published, and solid as measured. */
public final class ThesisChart {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 640;
    private static final double PALE_OPACITY = 0.35;
    private static final float LABEL_POINTS = 12;
    private static final double FEWEST_MOVES = 10;

    /** How far the axis runs past the longest bar, as a factor, to leave room for its label. */
    private static final double HEADROOM = 12;

    private final DefaultCategoryDataset moves = new DefaultCategoryDataset();
    private final BarRenderer bars = new BarRenderer();
    private double mostMoves = FEWEST_MOVES;

    private ThesisChart(List<MeasuredRow> rows) {
        List<String> learners =
                rows.stream().map(MeasuredRow::learner).distinct().toList();
        for (MeasuredRow row : rows) {
            Color solid = Palette.colour(learners.indexOf(row.learner()));
            Color pale = Palette.faded(solid, PALE_OPACITY);
            row.published().ifPresent(published -> addBar(row, ", thesis", published.moves(), pale));
            addBar(row, ", Wander", row.medians().moves(), solid);
        }
    }

    public static byte[] png(List<MeasuredRow> rows) throws IOException {
        return Png.of(ChartTheme.chart("Table 3.1 of Schapire's thesis", new ThesisChart(rows).plot()), WIDTH, HEIGHT);
    }

    private void addBar(MeasuredRow row, String origin, double length, Color colour) {
        String series = row.learner() + origin;
        moves.addValue(length, series, row.environment().title);
        bars.setSeriesPaint(moves.getRowIndex(series), colour);
        mostMoves = Math.max(mostMoves, length);
    }

    private CategoryPlot plot() {
        bars.setBarPainter(new StandardBarPainter());
        bars.setShadowVisible(false);
        bars.setItemMargin(0.05);
        bars.setBase(FEWEST_MOVES);
        bars.setDefaultItemLabelGenerator(
                new StandardCategoryItemLabelGenerator("{2}  {0}", NumberFormat.getIntegerInstance(Locale.US)));
        bars.setDefaultItemLabelFont(ChartTheme.FONT.deriveFont(LABEL_POINTS));
        bars.setDefaultItemLabelPaint(ChartTheme.INK);
        bars.setDefaultItemLabelsVisible(true);
        bars.setDefaultPositiveItemLabelPosition(
                new ItemLabelPosition(ItemLabelAnchor.OUTSIDE3, TextAnchor.CENTER_LEFT));
        bars.setDefaultSeriesVisibleInLegend(false);
        ValueAxis axis = ChartTheme.countAxis("Moves until the learner stops", true);
        axis.setRange(FEWEST_MOVES, mostMoves * HEADROOM);
        CategoryPlot plot = new CategoryPlot(moves, ChartTheme.style(new CategoryAxis()), axis, bars);
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_LEFT);
        return ChartTheme.style(plot);
    }
}
