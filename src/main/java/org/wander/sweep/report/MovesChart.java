package org.wander.sweep.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.CombinedDomainXYPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;
import org.wander.report.chart.ChartTheme;
import org.wander.report.chart.Palette;
import org.wander.report.chart.Quartiles;
import org.wander.report.chart.Scale;
import org.wander.sweep.runs.Cell;
import org.wander.text.Words;

/**
 * Moves until exact against one dimension: lines in bands against a number, or a row of points for each name. A
 * quartile that is infinite runs off the scale, towards the {@link MissStrip}.
 */
final class MovesChart {
    private static final int LINES_HEIGHT = 520;
    private static final int FRAME_HEIGHT = 130;
    private static final int HEIGHT_PER_NAME = 22;
    private static final int HEIGHT_PER_POINT = 17;
    private static final int MAX_NAME_LENGTH = 36;
    private static final int MAX_MARKERS = 30;
    private static final int PANEL_GAP = 8;
    private static final int MAIN_WEIGHT = 16;
    private static final double ROW_FILL = 0.8;
    private static final double MARGIN = 0.06;

    /** Against a log axis, moves that grow by this much are shown on one too, so that a power law is straight. */
    private static final double LOG_LOG_RATIO = 6;

    private static final Shape DOT = new Ellipse2D.Double(-2, -2, 4, 4);
    private static final double DOT_OPACITY = 0.275;

    private final Panel panel;
    private final Dimension along;
    private final boolean numeric;
    private final LevelAxis levels;
    private final List<List<Point>> points = new ArrayList<>();
    private final String aim;

    /** A cell at its place along the dimension. */
    record Point(double position, Tally tally) {}

    MovesChart(Panel panel, Dimension along, String aim) {
        this.panel = panel;
        this.along = along;
        this.aim = aim;
        this.numeric = along.isNumeric();
        this.levels = numeric ? LevelAxis.ofNumbers(along) : LevelAxis.ofNames(along.levels(), this::name);
        int count = panel.series().size();
        for (int index = 0; index < count; index++) {
            double dodge = numeric ? 0 : ROW_FILL * ((index + 0.5) / count - 0.5);
            points.add(place(panel.series().get(index), dodge));
        }
    }

    int height() {
        int rows = levels.stops().size();
        return numeric ? LINES_HEIGHT : FRAME_HEIGHT + rows * (HEIGHT_PER_NAME + HEIGHT_PER_POINT * points.size());
    }

    String caption() {
        return (numeric
                        ? "Lines are medians, and bands span the quartiles."
                        : "Marks are medians, bars span the quartiles, and dots are single runs.")
                + " A run that never got there counts as endless, and is not left out."
                + (levels.stops().size() < along.levels().size()
                        ? " " + CsvFiles.MEDIANS + " has the rows that are not shown."
                        : "");
    }

    JFreeChart chart() {
        CombinedDomainXYPlot plot = new CombinedDomainXYPlot(levels);
        plot.setGap(PANEL_GAP);
        if (numeric) {
            MissStrip.addTo(plot, points, true);
            plot.add(mainPlot(), MAIN_WEIGHT);
        } else {
            plot.add(mainPlot(), MAIN_WEIGHT);
            MissStrip.addTo(plot, points, false);
            plot.setOrientation(PlotOrientation.HORIZONTAL);
        }
        plot.setFixedLegendItems(legend());
        return ChartTheme.chart(panel.title(), plot);
    }

    /** A cell that lacks the setting stands at every level. */
    private List<Point> place(Panel.Series series, double dodge) {
        Map<String, Tally> byLevel = new HashMap<>();
        series.tallies().forEach(tally -> byLevel.put(along.levelOf(tally.cell()), tally));
        List<Point> placed = new ArrayList<>();
        for (LevelAxis.Stop stop : levels.stops()) {
            Tally tally = byLevel.getOrDefault(stop.level(), byLevel.get(Cell.ABSENT));
            if (tally != null) {
                placed.add(new Point(stop.position() + dodge, tally));
            }
        }
        return placed;
    }

    private String name(String level) {
        boolean assisted = panel.series().stream()
                .filter(series -> !series.isAssisted())
                .flatMap(series -> series.tallies().stream().map(Tally::cell))
                .anyMatch(cell -> cell.isAssisted() && along.levelOf(cell).equals(level));
        return Words.markAssisted(Words.shorten(along.label(level), MAX_NAME_LENGTH), assisted);
    }

    private XYPlot mainPlot() {
        ValueAxis moves = movesAxis();
        double top = moves.getUpperBound();
        double offScale = top * (moves instanceof LogAxis ? top / moves.getLowerBound() : 2);
        YIntervalSeriesCollection medians = new YIntervalSeriesCollection();
        for (List<Point> series : points) {
            YIntervalSeries line = new YIntervalSeries(medians.getSeriesCount());
            for (Point point : series) {
                Quartiles at = point.tally().moves();
                line.add(
                        point.position(),
                        Double.isFinite(at.median()) ? at.median() : Double.NaN,
                        Math.min(offScale, at.lower()),
                        Math.min(offScale, at.upper()));
            }
            medians.addSeries(line);
        }
        XYPlot plot = ChartTheme.style(new XYPlot(medians, null, moves, numeric ? bands() : bars()));
        if (!numeric) {
            addSingleRuns(plot);
            plot.setDomainGridlinesVisible(false);
            for (int row = 1; row < levels.stops().size(); row++) {
                plot.addDomainMarker(new ValueMarker(row - 0.5, Color.LIGHT_GRAY, ChartTheme.HAIRLINE));
            }
        }
        return plot;
    }

    private ValueAxis movesAxis() {
        DoubleSummaryStatistics shown = points.stream()
                .flatMap(List::stream)
                .flatMapToDouble(point -> valuesShown(point.tally()))
                .filter(Double::isFinite)
                .summaryStatistics();
        double most = Math.max(1, shown.getMax());
        double least = Math.max(1, Math.min(most, shown.getMin()));
        boolean log = Scale.AUTO.isLog(least, most) || (levels.isLogarithmic() && most > LOG_LOG_RATIO * least);
        ValueAxis axis = ChartTheme.countAxis("Moves until " + aim + (log ? " (log scale)" : ""), log);
        double room = log ? Math.pow(most / least, MARGIN) : 1 + MARGIN;
        axis.setRange(log ? least / room : 0, most * room);
        return axis;
    }

    private DoubleStream valuesShown(Tally tally) {
        Quartiles moves = tally.moves();
        DoubleStream quartiles = DoubleStream.of(moves.lower(), moves.median(), moves.upper());
        return numeric
                ? quartiles
                : DoubleStream.concat(quartiles, tally.firstMoves().doubleStream());
    }

    private XYItemRenderer bands() {
        DeviationRenderer renderer = ChartTheme.bandRenderer();
        renderer.setDefaultShapesVisible(levels.stops().size() <= MAX_MARKERS);
        for (int index = 0; index < points.size(); index++) {
            ChartTheme.styleSeries(renderer, index, panel.series().get(index).isAssisted());
        }
        return renderer;
    }

    private XYItemRenderer bars() {
        XYErrorRenderer renderer = new XYErrorRenderer();
        renderer.setDrawXError(false);
        renderer.setCapLength(9);
        renderer.setErrorStroke(new BasicStroke(2));
        for (int index = 0; index < points.size(); index++) {
            renderer.setSeriesPaint(index, Palette.colour(index));
            renderer.setSeriesShape(index, ChartTheme.marker(index));
        }
        return renderer;
    }

    private void addSingleRuns(XYPlot plot) {
        XYSeriesCollection runs = new XYSeriesCollection();
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(false, true);
        renderer.setDrawOutlines(false);
        for (int index = 0; index < points.size(); index++) {
            XYSeries dots = new XYSeries(index, false);
            for (Point point : points.get(index)) {
                point.tally()
                        .firstMoves()
                        .doubleStream()
                        .filter(Double::isFinite)
                        .forEach(moves -> dots.add(point.position(), moves));
            }
            runs.addSeries(dots);
            renderer.setSeriesPaint(index, Palette.faded(Palette.colour(index), DOT_OPACITY));
            renderer.setSeriesShape(index, DOT);
        }
        plot.setDataset(1, runs);
        plot.setRenderer(1, renderer);
    }

    private LegendItemCollection legend() {
        LegendItemCollection legend = new LegendItemCollection();
        for (int index = 0; index < points.size(); index++) {
            Panel.Series series = panel.series().get(index);
            if (!series.label().isEmpty()) {
                legend.add(ChartTheme.legendItem(series.label(), index, series.isAssisted()));
            }
        }
        IntSummaryStatistics runs = points.stream()
                .flatMap(List::stream)
                .mapToInt(point -> point.tally().runs())
                .summaryStatistics();
        String each = (runs.getMin() < runs.getMax() ? "up to " : "") + Words.count(runs.getMax(), "run");
        Shape key = numeric ? new Rectangle(-8, -5, 16, 10) : new Rectangle(-8, -1, 16, 2);
        legend.add(ChartTheme.keyItem("median and quartiles of " + each, key, Color.LIGHT_GRAY));
        if (points.stream()
                .flatMap(List::stream)
                .anyMatch(point -> point.tally().missed() > 0)) {
            legend.add(MissStrip.key(aim));
        }
        return legend;
    }
}
