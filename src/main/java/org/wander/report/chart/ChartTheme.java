package org.wander.report.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.axis.Axis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.block.FlowArrangement;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.VerticalAlignment;
import org.jfree.chart.util.ShapeUtils;
import org.wander.text.Words;

/** The look that every chart shares. Sizes suit a chart about 900 units wide. */
public final class ChartTheme {
    public static final Color INK = new Color(0x222222);
    public static final Color MUTED = new Color(0x666666);
    public static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 14);
    public static final Stroke HAIRLINE = new BasicStroke(1);

    static final Shape PATCH = new Rectangle2D.Double(-9, -6, 18, 12);

    private static final Color GRID = new Color(0xE6E6E6);
    private static final Font TITLE_FONT = new Font(Font.SANS_SERIF, Font.BOLD, 17);
    private static final Font SMALL_FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
    private static final float LINE_WIDTH = 2;
    private static final float BAND_OPACITY = 0.18f;
    private static final double FADED_OPACITY = 0.3;
    private static final Stroke SOLID = new BasicStroke(LINE_WIDTH, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND);
    private static final Stroke DOTTED = dashes(LINE_WIDTH, 2, 2);
    private static final Stroke DASHED = dashes(LINE_WIDTH, 8, 4);
    private static final Shape LEGEND_LINE = new Line2D.Double(-16, 0, 16, 0);
    static final int MAX_LABEL_LENGTH = 80;

    /** Five shapes against eight colours: no pair repeats within forty series. */
    private static final List<Shape> MARKERS = List.of(
            new Ellipse2D.Double(-5, -5, 10, 10),
            new Rectangle2D.Double(-4.5, -4.5, 9, 9),
            ShapeUtils.createUpTriangle(5.5f),
            ShapeUtils.createDiamond(6),
            ShapeUtils.createDownTriangle(5.5f));

    private ChartTheme() {}

    /** A chart on white with the plot's legend beneath. An empty title takes no room. */
    public static JFreeChart chart(String title, Plot plot) {
        JFreeChart chart = new JFreeChart(null, TITLE_FONT, plot, false);
        chart.setBackgroundPaint(Color.WHITE);
        chart.setPadding(new RectangleInsets(8, 4, 6, 16));
        chart.setTextAntiAlias(true);
        if (!title.isBlank()) {
            TextTitle heading = new TextTitle(Words.oneLine(title), TITLE_FONT);
            heading.setPaint(INK);
            heading.setPadding(2, 0, 6, 0);
            chart.setTitle(heading);
        }
        FlowArrangement rows = new FlowArrangement(HorizontalAlignment.CENTER, VerticalAlignment.CENTER, 14, 2);
        LegendTitle legend = new LegendTitle(plot, rows, rows);
        legend.setPosition(RectangleEdge.BOTTOM);
        legend.setItemFont(SMALL_FONT);
        legend.setItemPaint(INK);
        legend.setPadding(2, 30, 0, 0);
        chart.addLegend(legend);
        return chart;
    }

    /** Fills the room with the chart, its text and lines magnified by the scale. */
    public static void draw(JFreeChart chart, Graphics2D graphics, int width, int height, double scale) {
        graphics.scale(scale, scale);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        chart.draw(graphics, new Rectangle2D.Double(0, 0, width / scale, height / scale));
    }

    public static XYPlot style(XYPlot plot) {
        plot.setBackgroundPaint(Color.WHITE);
        plot.setOutlineVisible(false);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setDomainGridlinePaint(GRID);
        plot.setDomainGridlineStroke(HAIRLINE);
        plot.setRangeGridlinePaint(GRID);
        plot.setRangeGridlineStroke(HAIRLINE);
        return plot;
    }

    public static CategoryPlot style(CategoryPlot plot) {
        plot.setBackgroundPaint(Color.WHITE);
        plot.setOutlineVisible(false);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setRangeGridlinePaint(GRID);
        plot.setRangeGridlineStroke(HAIRLINE);
        return plot;
    }

    public static <A extends Axis> A style(A axis) {
        axis.setLabelFont(FONT);
        axis.setLabelPaint(INK);
        axis.setTickLabelFont(SMALL_FONT);
        axis.setTickLabelPaint(INK);
        axis.setTickLabelInsets(new RectangleInsets(5, 6, 5, 6));
        axis.setAxisLinePaint(MUTED);
        axis.setAxisLineStroke(HAIRLINE);
        axis.setTickMarkPaint(MUTED);
        axis.setTickMarkStroke(HAIRLINE);
        axis.setTickMarkOutsideLength(4);
        return axis;
    }

    /** An axis for whole numbers, such as moves or sizes. It fits itself to the data until it is given a range. */
    public static ValueAxis countAxis(String label, boolean logarithmic) {
        if (logarithmic) {
            return style(new DecadeAxis(label));
        }
        NumberAxis axis = new NumberAxis(label);
        axis.setStandardTickUnits(NumberAxis.createIntegerTickUnits(Locale.ROOT));
        return style(axis);
    }

    /** The same, from 0 or 1 to a little beyond the largest value. */
    static ValueAxis countAxis(String label, boolean logarithmic, double largest, double margin) {
        ValueAxis axis = countAxis(label, logarithmic);
        double top = Math.max(2, largest);
        axis.setRange(logarithmic ? 1 : 0, logarithmic ? Math.pow(top, 1 + margin) : top * (1 + margin));
        return axis;
    }

    /** An axis for shares from 0 to 1, with room for marks at both ends. */
    public static NumberAxis percentAxis(String label) {
        NumberAxis axis = new NumberAxis(label);
        axis.setTickUnit(new NumberTickUnit(0.25, NumberFormat.getPercentInstance(Locale.ROOT)));
        axis.setRange(-0.02, 1.05);
        return style(axis);
    }

    /** Draws each series of a {@code YIntervalSeriesCollection} as a line in a band; see {@link #styleSeries}. */
    public static DeviationRenderer bandRenderer() {
        DeviationRenderer renderer = new DeviationRenderer(true, false);
        renderer.setAlpha(BAND_OPACITY);
        return renderer;
    }

    /** Gives a series the colour, stroke and marker that {@link #legendItem} shows for it. */
    public static void styleSeries(DeviationRenderer renderer, int series, boolean assisted) {
        renderer.setSeriesPaint(series, Palette.colour(series));
        renderer.setSeriesFillPaint(series, Palette.colour(series));
        renderer.setSeriesStroke(series, stroke(series, assisted));
        renderer.setSeriesShape(series, marker(series));
    }

    /** Makes a series recede, behind one that has been chosen. */
    static void fadeSeries(DeviationRenderer renderer, int series) {
        renderer.setSeriesPaint(series, Palette.faded(Palette.colour(series), FADED_OPACITY));
    }

    /** Tells series apart without colour. */
    public static Shape marker(int series) {
        return MARKERS.get(series % MARKERS.size());
    }

    /** A series' line and marker beside its label, which is shortened if need be and says if it was assisted. */
    public static LegendItem legendItem(String label, int series, boolean assisted) {
        String text = Words.markAssisted(Words.shorten(label, MAX_LABEL_LENGTH), assisted);
        Color colour = Palette.colour(series);
        LegendItem item = new LegendItem(text, null, null, null, marker(series), colour);
        item.setLine(LEGEND_LINE);
        item.setLineVisible(true);
        item.setLineStroke(stroke(series, assisted));
        item.setLinePaint(colour);
        return item;
    }

    /** A legend item that explains a kind of mark. */
    public static LegendItem keyItem(String meaning, Shape mark, Color colour) {
        LegendItem item = new LegendItem(meaning, null, null, null, mark, colour);
        item.setLabelPaint(MUTED);
        return item;
    }

    /** A legend item that explains a kind of line. */
    static LegendItem keyItem(String meaning, Stroke stroke) {
        LegendItem item = new LegendItem(meaning, null, null, null, LEGEND_LINE, stroke, MUTED);
        item.setLabelPaint(MUTED);
        return item;
    }

    static Stroke dashes(float width, float on, float off) {
        return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {on, off}, 0);
    }

    /** Dashes always mean an assisted learner. Dots set apart the series whose colours repeat. */
    private static Stroke stroke(int series, boolean assisted) {
        if (assisted) {
            return DASHED;
        }
        return series < Palette.SIZE ? SOLID : DOTTED;
    }
}
