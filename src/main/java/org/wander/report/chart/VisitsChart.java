package org.wander.report.chart;

import java.awt.Color;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.jspecify.annotations.Nullable;
import org.wander.sim.RobotResult;
import org.wander.sim.Visits;
import org.wander.sim.Visits.Visit;
import org.wander.text.Words;

/** The moves that each visit to a goal took, beside the shortest way and a random walker. */
public final class VisitsChart {
    public static final int HEIGHT = 420;

    private static final double MARGIN = 0.03;
    private static final double LINEAR_VISITS = 120;
    private static final Stroke SHORTEST = ChartTheme.dashes(1.5f, 7, 4);
    private static final Stroke WALKER = ChartTheme.dashes(1.5f, 1.5f, 3);
    private static final Shape DOT = new Ellipse2D.Double(-3.5, -3.5, 7, 7);

    private final XYSeriesCollection series = new XYSeriesCollection();
    private final XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);

    private VisitsChart() {}

    /** Of the first few robots that have reached a goal, if any has. */
    public static Optional<JFreeChart> of(List<RobotResult> robots) {
        VisitsChart chart = new VisitsChart();
        LegendItemCollection legend = new LegendItemCollection();
        for (RobotResult robot : robots) {
            List<Visit> visits = robot.visits().map(Visits::kept).orElse(List.of());
            if (!visits.isEmpty() && legend.getItemCount() < Palette.SIZE) {
                chart.addRobot(visits, Palette.colour(legend.getItemCount()));
                legend.add(new LegendItem(
                        Words.shorten(robot.name(), ChartTheme.MAX_LABEL_LENGTH),
                        null,
                        null,
                        null,
                        DOT,
                        Palette.colour(legend.getItemCount())));
            }
        }
        return legend.getItemCount() == 0 ? Optional.empty() : Optional.of(chart.finish(legend));
    }

    private void addRobot(List<Visit> visits, Color colour) {
        add(visits, Visit::walker, colour, WALKER);
        add(visits, Visit::shortest, colour, SHORTEST);
        int own = add(visits, Visit::moves, colour, ChartTheme.HAIRLINE);
        renderer.setSeriesShapesVisible(own, true);
        renderer.setSeriesShape(own, DOT);
    }

    private int add(List<Visit> visits, Function<Visit, @Nullable Long> moves, Color colour, Stroke stroke) {
        int index = series.getSeriesCount();
        XYSeries line = new XYSeries(index);
        visits.forEach(visit -> line.add((double) visit.number(), moves.apply(visit)));
        series.addSeries(line);
        renderer.setSeriesPaint(index, colour);
        renderer.setSeriesStroke(index, stroke);
        return index;
    }

    private JFreeChart finish(LegendItemCollection legend) {
        if (series.getSeries(0).getMaxY() > 0) {
            legend.add(ChartTheme.keyItem("shortest way", SHORTEST));
            legend.add(ChartTheme.keyItem("random walker", WALKER));
        }
        double last = series.getDomainUpperBound(false);
        ValueAxis moves = ChartTheme.countAxis("Moves (log scale)", true, series.getRangeUpperBound(false), MARGIN);
        moves.setLowerBound(1 - 5 * MARGIN);
        XYPlot plot = ChartTheme.style(new XYPlot(
                series,
                ChartTheme.countAxis("Visit to the goal", last > LINEAR_VISITS, last, MARGIN),
                moves,
                renderer));
        renderer.setDrawSeriesLineAsPath(true);
        plot.setFixedLegendItems(legend);
        return ChartTheme.chart("", plot);
    }
}
