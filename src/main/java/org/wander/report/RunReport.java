package org.wander.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jfree.chart.JFreeChart;
import org.wander.report.chart.ChartOptions;
import org.wander.report.chart.Curve;
import org.wander.report.chart.CurveChart;
import org.wander.report.chart.Line;
import org.wander.report.chart.Png;
import org.wander.report.chart.VisitsChart;
import org.wander.sim.CurvePoint;
import org.wander.store.AtomicFiles;
import org.wander.store.RunSummary;
import org.wander.store.SummaryFile;

/** Makes a run's chart and page from the files in its folder. It never builds or starts the run's worlds. */
public final class RunReport {
    public static final String CHART = "accuracy.png";
    public static final String VISITS = "visits.png";
    public static final String PAGE = "report.html";

    private static final int WARM_UP_PIXELS = 200;

    private RunReport() {}

    /**
     * Writes {@link #CHART} and {@link #PAGE}, or only the page where Java has no fonts.
     *
     * @return a warning for the user, if there is no chart
     */
    public static synchronized Optional<String> write(Path folder) throws IOException {
        RunSummary summary = SummaryFile.read(folder);
        Optional<String> obstacle = Png.obstacle();
        RunPage page = new RunPage(folder, summary);
        if (obstacle.isPresent()) {
            page.explainNoChart(obstacle.get());
        } else {
            List<Line> lines = RobotLines.of(RobotCurve.read(folder, "", summary.robots()));
            CurveChart chart = new CurveChart(ChartOptions.titled(""), lines);
            byte[] png = Png.of(chart.chart(), CurveChart.WIDTH, chart.height());
            AtomicFiles.write(folder.resolve(CHART), png);
            page.addCurves(png, chart);
            Optional<JFreeChart> visits = VisitsChart.of(summary.robots());
            if (visits.isPresent()) {
                png = Png.of(visits.get(), CurveChart.WIDTH, VisitsChart.HEIGHT);
                AtomicFiles.write(folder.resolve(VISITS), png);
                page.addVisits(png);
            }
        }
        AtomicFiles.write(folder.resolve(PAGE), page.finish());
        return obstacle;
    }

    /**
     * Loads fonts and chart classes by drawing a tiny chart, which a spare core can do while the robots learn.
     * {@link #write} waits for it, as two threads that load the same classes can deadlock.
     */
    public static synchronized void warmUp() {
        if (Png.obstacle().isPresent()) {
            return;
        }
        Curve curve = new Curve();
        curve.add(new CurvePoint("", 1, 1, 1, 1));
        CurveChart chart =
                new CurveChart(ChartOptions.titled(""), List.of(Line.of("", false, List.of(curve), 1L, List.of())));
        try {
            Png.inPixels(chart.chart(), WARM_UP_PIXELS, WARM_UP_PIXELS, (double) WARM_UP_PIXELS / CurveChart.WIDTH);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
