package org.wander.report.chart;

import static java.util.Objects.requireNonNullElse;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.CombinedDomainXYPlot;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.YIntervalSeriesCollection;

/** Learning curves: what is foretold against ticks, with accuracy and model size beneath. A window can show new lines in the same chart. */
public final class CurveChart {
    public static final int WIDTH = 900;

    private static final int HEIGHT = 600;
    private static final int HORIZON_HEIGHT = 130;
    private static final int LEGEND_HEIGHT_PER_LINE = 10;
    private static final int MAIN_WEIGHT = 5;
    private static final Stroke CHANCE_STROKE = ChartTheme.dashes(1, 1.5f, 2.5f);
    private static final int LOWER_PANEL_WEIGHT = 2;
    private static final int PANEL_GAP = 22;
    private static final double TICK_MARGIN = 0.015;
    private static final double VALUE_MARGIN = 0.08;

    /** A line has done most of its learning when it reaches this share of its best accuracy. */
    private static final double SETTLED = 0.9;

    /** A model that is right sooner than this needs no log axis to show it. */
    private static final double EARLIEST_TICK_OF_NOTE = 20;

    private final ChartOptions options;
    private final CombinedDomainXYPlot plot = new CombinedDomainXYPlot();
    private final JFreeChart chart;
    private List<Line> lines = List.of();

    public CurveChart(ChartOptions options, List<Line> lines) {
        this.options = options;
        this.chart = ChartTheme.chart(options.title(), plot);
        plot.setGap(PANEL_GAP);
        show(lines);
    }

    public JFreeChart chart() {
        return chart;
    }

    /** A height for {@link #WIDTH} that leaves room for the panels and the legend. */
    public int height() {
        return HEIGHT + (showsHorizon() ? HORIZON_HEIGHT : 0) + LEGEND_HEIGHT_PER_LINE * (lines.size() - 1);
    }

    /** Unless the options say: when some model ends short of exact and yet has predicted more than one action ahead. */
    public boolean showsHorizon() {
        return requireNonNullElse(
                options.horizon(),
                lines.stream()
                        .anyMatch(
                                line -> line.exactAt() == null && line.horizon().peak() > 1));
    }

    /** Replaces the lines, and fits the axes, panels and legend to them. */
    public void show(List<Line> newLines) {
        lines = List.copyOf(newLines);
        chart.setNotify(false);
        for (Object panel : plot.getSubplots().toArray()) {
            plot.remove((XYPlot) panel);
        }
        ValueAxis ticks = tickAxis();
        plot.setDomainAxis(ticks);
        CurveMarks marks = new CurveMarks(lines, main(), ticks.getRange());
        XYPlot top = addPanel(main(), ChartTheme.percentAxis(hasForecasts() ? "Next reading" : "Accuracy"), marks);
        marks.addPoints(top);
        if (hasForecasts()) {
            addChance(top);
            NumberAxis axis = ChartTheme.percentAxis("Accuracy");
            axis.setTickUnit(new NumberTickUnit(0.5, NumberFormat.getPercentInstance(Locale.ROOT)));
            addPanel(Measure.ACCURACY, axis, marks);
        }
        if (showsHorizon()) {
            addPanel(Measure.HORIZON, valueAxis("Actions ahead", Measure.HORIZON, Scale.AUTO), marks);
        }
        addPanel(Measure.MODEL_SIZE, valueAxis("Model size", Measure.MODEL_SIZE, options.sizeScale()), marks);
        plot.setFixedLegendItems(legend(marks));
        chart.setNotify(true);
    }

    /** Curves from earlier releases, and from logs alone, have only accuracy. */
    private boolean hasForecasts() {
        return lines.stream()
                .noneMatch(line -> line.band(Measure.NEXT_READING).steps().isEmpty());
    }

    private Measure main() {
        return hasForecasts() ? Measure.NEXT_READING : Measure.ACCURACY;
    }

    private void addChance(XYPlot panel) {
        YIntervalSeriesCollection levels = new YIntervalSeriesCollection();
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
        renderer.setDrawSeriesLineAsPath(true);
        for (int index = 0; index < lines.size(); index++) {
            levels.addSeries(lines.get(index)
                    .band(Measure.CHANCE)
                    .series(index, plot.getDomainAxis().getLowerBound(), 0));
            renderer.setSeriesPaint(index, Palette.colour(index));
            renderer.setSeriesStroke(index, CHANCE_STROKE);
        }
        panel.setDataset(panel.getDatasetCount(), levels);
        panel.setRenderer(panel.getDatasetCount() - 1, renderer);
    }

    private XYPlot addPanel(Measure measure, ValueAxis axis, CurveMarks marks) {
        YIntervalSeriesCollection bands = new YIntervalSeriesCollection();
        DeviationRenderer renderer = ChartTheme.bandRenderer();
        double tickFloor = plot.getDomainAxis().getLowerBound();
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            bands.addSeries(line.band(measure).series(index, tickFloor, axis.getLowerBound()));
            ChartTheme.styleSeries(renderer, index, line.assisted());
        }
        XYPlot panel = ChartTheme.style(new XYPlot(bands, null, axis, renderer));
        panel.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
        marks.addRules(panel);
        plot.add(panel, measure == main() ? MAIN_WEIGHT : LOWER_PANEL_WEIGHT);
        return panel;
    }

    private ValueAxis tickAxis() {
        double end = options.maxTick() != null
                ? options.maxTick()
                : most(line -> (double) line.accuracy().lastTick());
        double earliest = least(line ->
                (double) line.accuracy().firstTickAt(SETTLED * line.accuracy().peak()));
        boolean log = options.tickScale().isLog(Math.max(EARLIEST_TICK_OF_NOTE, earliest), end);
        return countAxis(log ? "Ticks (log scale)" : "Ticks", log, end, TICK_MARGIN);
    }

    private ValueAxis valueAxis(String label, Measure measure, Scale scale) {
        ToDoubleFunction<Line> peak = line -> line.band(measure).peak();
        double typical = least(line -> line.band(measure).medianAt(Long.MAX_VALUE));
        return countAxis(label, scale.isLog(typical, most(peak)), most(peak), VALUE_MARGIN);
    }

    private static ValueAxis countAxis(String label, boolean log, double largest, double margin) {
        ValueAxis axis = ChartTheme.countAxis(label, log);
        double top = Math.max(2, largest);
        axis.setRange(log ? 1 : 0, log ? Math.pow(top, 1 + margin) : top * (1 + margin));
        return axis;
    }

    private LegendItemCollection legend(CurveMarks marks) {
        LegendItemCollection legend = new LegendItemCollection();
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            legend.add(ChartTheme.legendItem(line.label(), index, line.assisted()));
        }
        if (hasForecasts()) {
            legend.add(new LegendItem(
                    "chance", null, null, null, new Line2D.Double(-12, 0, 12, 0), CHANCE_STROKE, ChartTheme.MUTED));
        }
        marks.key().forEach(legend::add);
        if (lines.stream().anyMatch(Line::pooled)) {
            legend.add(ChartTheme.keyItem("median and quartiles", new Rectangle(-8, -5, 16, 10), Color.LIGHT_GRAY));
        }
        return legend;
    }

    private double least(ToDoubleFunction<Line> measure) {
        return lines.stream()
                .mapToDouble(measure)
                .filter(Double::isFinite)
                .min()
                .orElse(0);
    }

    private double most(ToDoubleFunction<Line> measure) {
        return lines.stream().mapToDouble(measure).max().orElse(0);
    }
}
