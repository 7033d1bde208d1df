package org.wander.gui.draw;

import java.awt.Graphics2D;
import java.util.List;
import org.wander.report.chart.ChartOptions;
import org.wander.report.chart.ChartTheme;
import org.wander.report.chart.CurveChart;
import org.wander.report.chart.Line;

/** The learning curves, as {@code accuracy.png} shows them. That of the chosen robot stands out. */
public record Curves(List<Line> lines, String chosen) implements Drawing {
    /** In less than this share of its usual size, the chart's panels would be all labels, so it is scaled down. */
    private static final double SMALLEST_SHARE = 0.7;

    private static final int HEIGHT_FOR_ALL_PANELS = 500;

    @Override
    public void draw(Graphics2D graphics, int width, int height) {
        CurveChart chart = new CurveChart(ChartOptions.inWindow(chosen, height < HEIGHT_FOR_ALL_PANELS), lines);
        double share = Math.min((double) width / CurveChart.WIDTH, (double) height / chart.height());
        double scale = Math.max(share, Math.min(1, share / SMALLEST_SHARE));
        ChartTheme.draw(chart.chart(), graphics, width, height, scale);
    }
}
