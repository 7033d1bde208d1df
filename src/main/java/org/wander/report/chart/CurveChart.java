package org.wander.report.chart;

import static java.util.Objects.requireNonNullElse;

import java.awt.Color;
import java.awt.Stroke;
import java.text.NumberFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jfree.chart.JFreeChart;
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

/** Learning curves: what is foretold against ticks, with the right edges, accuracy and model size beneath. */
public final class CurveChart {
    public static final int WIDTH = 900;

    /** The axis, the legend and the margins take the first, and the panels share the second by weight. */
    private static final int FRAME_HEIGHT = 130;

    private static final int HEIGHT_PER_WEIGHT = 26;
    private static final int LEGEND_HEIGHT_PER_LINE = 10;
    private static final int MAIN_WEIGHT = 9;
    private static final int EDGES_WEIGHT = 6;
    private static final int LOWER_PANEL_WEIGHT = 4;
    private static final int LINES_PER_RIBBON_WEIGHT = 3;
    private static final Stroke CHANCE_STROKE = ChartTheme.dashes(1, 1.5f, 2.5f);
    private static final int PANEL_GAP = 18;
    private static final double VALUE_MARGIN = 0.08;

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
        List<?> panels = plot.getSubplots();
        return FRAME_HEIGHT
                + HEIGHT_PER_WEIGHT
                        * panels.stream()
                                .mapToInt(panel -> ((XYPlot) panel).getWeight())
                                .sum()
                + LEGEND_HEIGHT_PER_LINE * (lines.size() - 1);
    }

    /** Unless the options say: when some model ends short of exact, has no edges to count, and yet has predicted more than one action ahead. */
    public boolean showsHorizon() {
        return requireNonNullElse(
                options.horizon(),
                lines.stream()
                        .anyMatch(line -> line.exactAt() == null
                                && !line.has(Measure.RIGHT_EDGES)
                                && line.horizon().peak() > 1));
    }

    /** Not for models that can be compared only once they are exact. */
    public boolean showsEdges() {
        return lines.stream()
                .map(line -> line.band(Measure.RIGHT_EDGES))
                .anyMatch(band -> band.steps().values().stream().anyMatch(level -> level.median() < 1));
    }

    /** Replaces the lines, and fits the axes, panels and legend to them. */
    public void show(List<Line> newLines) {
        lines = List.copyOf(newLines);
        chart.setNotify(false);
        for (Object panel : plot.getSubplots().toArray()) {
            plot.remove((XYPlot) panel);
        }
        ValueAxis ticks = TickAxes.of(lines, options);
        plot.setDomainAxis(ticks);
        CurveMarks marks = new CurveMarks(lines, main(), ticks.getRange());
        PhaseShading phases = new PhaseShading(lines, ticks.getRange());
        axes().forEach((measure, axis) -> {
            XYPlot panel = panel(measure, axis);
            phases.shade(panel);
            marks.addRules(panel);
            if (measure == main()) {
                marks.addPoints(panel);
                addChance(panel);
            }
            plot.add(
                    panel,
                    measure == main()
                            ? MAIN_WEIGHT
                            : measure == Measure.RIGHT_EDGES ? EDGES_WEIGHT : LOWER_PANEL_WEIGHT);
        });
        phases.ribbons().ifPresent(panel -> plot.add(panel, 1 + lines.size() / LINES_PER_RIBBON_WEIGHT));
        plot.setFixedLegendItems(legend(marks, phases));
        chart.setNotify(true);
    }

    /** The panels, from the top. */
    private Map<Measure, ValueAxis> axes() {
        Map<Measure, ValueAxis> axes = new LinkedHashMap<>();
        axes.put(main(), ChartTheme.percentAxis(hasForecasts() ? "Next reading" : "Accuracy"));
        if (showsEdges()) {
            axes.put(Measure.RIGHT_EDGES, lowShareAxis("Edges right"));
        }
        if (!(showsEdges() && options.isCompact())) {
            axes.putIfAbsent(Measure.ACCURACY, lowShareAxis("Accuracy"));
        }
        if (showsHorizon()) {
            axes.put(Measure.HORIZON, valueAxis("Actions ahead", Measure.HORIZON, Scale.AUTO));
        }
        axes.put(
                Measure.MODEL_SIZE,
                valueAxis(options.isCompact() ? "Size" : "Model size", Measure.MODEL_SIZE, options.sizeScale()));
        return axes;
    }

    private static ValueAxis lowShareAxis(String label) {
        NumberAxis axis = ChartTheme.percentAxis(label);
        axis.setTickUnit(new NumberTickUnit(0.5, NumberFormat.getPercentInstance(Locale.ROOT)));
        return axis;
    }

    /** Curves from earlier releases, and from logs alone, have only accuracy. */
    private boolean hasForecasts() {
        return lines.stream().allMatch(line -> line.has(Measure.NEXT_READING));
    }

    private Measure main() {
        return hasForecasts() ? Measure.NEXT_READING : Measure.ACCURACY;
    }

    private void addChance(XYPlot panel) {
        YIntervalSeriesCollection levels = new YIntervalSeriesCollection();
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
        renderer.setDrawSeriesLineAsPath(true);
        for (int index = 0; index < lines.size() && hasForecasts(); index++) {
            levels.addSeries(lines.get(index)
                    .band(Measure.CHANCE)
                    .series(index, plot.getDomainAxis().getLowerBound(), 0));
            renderer.setSeriesPaint(index, Palette.colour(index));
            renderer.setSeriesStroke(index, CHANCE_STROKE);
        }
        panel.setDataset(panel.getDatasetCount(), levels);
        panel.setRenderer(panel.getDatasetCount() - 1, renderer);
    }

    private XYPlot panel(Measure measure, ValueAxis axis) {
        YIntervalSeriesCollection bands = new YIntervalSeriesCollection();
        DeviationRenderer renderer = ChartTheme.bandRenderer();
        double tickFloor = plot.getDomainAxis().getLowerBound();
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            bands.addSeries(line.band(measure).series(index, tickFloor, axis.getLowerBound()));
            ChartTheme.styleSeries(renderer, index, line.assisted());
            if (isFaded(line)) {
                ChartTheme.fadeSeries(renderer, index);
            }
        }
        XYPlot panel = ChartTheme.style(new XYPlot(bands, null, axis, renderer));
        panel.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
        return panel;
    }

    private boolean isFaded(Line line) {
        return !line.label().equals(options.chosen())
                && lines.stream().anyMatch(other -> other.label().equals(options.chosen()));
    }

    private ValueAxis valueAxis(String label, Measure measure, Scale scale) {
        ToDoubleFunction<Line> peak = line -> line.band(measure).peak();
        double typical = least(line -> line.band(measure).medianAt(Long.MAX_VALUE));
        return ChartTheme.countAxis(label, scale.isLog(typical, most(peak)), most(peak), VALUE_MARGIN);
    }

    private LegendItemCollection legend(CurveMarks marks, PhaseShading phases) {
        LegendItemCollection legend = new LegendItemCollection();
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            legend.add(ChartTheme.legendItem(line.label(), index, line.assisted()));
        }
        if (hasForecasts()) {
            legend.add(ChartTheme.keyItem("chance", CHANCE_STROKE));
        }
        phases.key().forEach(legend::add);
        marks.key().forEach(legend::add);
        if (lines.stream().anyMatch(Line::pooled)) {
            legend.add(ChartTheme.keyItem("median and quartiles", ChartTheme.PATCH, Color.LIGHT_GRAY));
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
