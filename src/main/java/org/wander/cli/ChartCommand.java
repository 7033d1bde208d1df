package org.wander.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wander.model.InputException;
import org.wander.report.RobotCurve;
import org.wander.report.RobotLines;
import org.wander.report.chart.ChartOptions;
import org.wander.report.chart.CurveChart;
import org.wander.report.chart.Line;
import org.wander.report.chart.Png;
import org.wander.report.chart.Scale;
import org.wander.report.chart.VectorImage;
import org.wander.store.AtomicFiles;
import org.wander.sweep.report.SweepReport;
import org.wander.sweep.runs.Definition;
import org.wander.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "chart", description = "Draw the learning curves of runs and sweeps on one chart.", sortOptions = false)
final class ChartCommand extends BaseCommand {
    private static final int MIN_PIXELS = 200;
    private static final int MAX_PIXELS = 8000;
    private static final int MIN_TEXT_PERCENT = 50;
    private static final int MAX_TEXT_PERCENT = 160;

    @Parameters(arity = "1..*", paramLabel = "DIR", description = "A run's or sweep's folder.")
    private List<Path> folders = List.of();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "A .png or .svg file. Default: chart.png, or chart-2.png if that exists, and so on.")
    private @Nullable Path out;

    @Option(names = "--title", paramLabel = "TEXT", description = "Default: none.")
    private String title = "";

    @Option(names = "--width", paramLabel = "PIXELS", description = "Default: ${DEFAULT-VALUE}.")
    private int width = (int) (CurveChart.WIDTH * Png.PRINT_SCALE);

    @Option(names = "--height", paramLabel = "PIXELS", description = "Default: to suit the width.")
    private @Nullable Integer height;

    @Option(
            names = "--text-size",
            paramLabel = "PERCENT",
            description = "Larger text and lines suit slides. Default: ${DEFAULT-VALUE}.")
    private int textSize = 100;

    @Option(names = "--tick-axis", paramLabel = "SCALE", description = "auto (default), linear or log.")
    private Scale tickAxis = Scale.AUTO;

    @Option(names = "--size-axis", paramLabel = "SCALE", description = "The same, for model size.")
    private Scale sizeAxis = Scale.AUTO;

    @Option(names = "--max-ticks", paramLabel = "N", description = "End the tick axis here.")
    private @Nullable Long maxTicks;

    @Option(
            names = "--horizon",
            negatable = true,
            description = "Show how far ahead the models predict. Default: if one is not exact.")
    private @Nullable Boolean horizon;

    @Option(
            names = "--bands",
            description = "Draw the median and quartiles of each world and learner, over all the runs.")
    private boolean bands;

    @Override
    public Integer call() throws IOException {
        checkRange("--width", width, MIN_PIXELS, MAX_PIXELS);
        checkRange("--height", height, MIN_PIXELS, MAX_PIXELS);
        checkRange("--text-size", textSize, MIN_TEXT_PERCENT, MAX_TEXT_PERCENT);
        if (maxTicks != null && maxTicks < 1) {
            throw new InputException("--max-ticks must be at least 1");
        }
        Path file = out == null ? freeName() : checked(out, ".png", ".svg");
        List<Line> lines = lines();
        requireFonts();
        ChartOptions options = new ChartOptions(title, tickAxis, sizeAxis, maxTicks, horizon, "", false);
        byte[] picture = draw(new CurveChart(options, lines), hasExtension(file, ".svg"));
        Files.createDirectories(file.toAbsolutePath().getParent());
        AtomicFiles.write(file, picture);
        out().println(file);
        return ExitCodes.OK;
    }

    private List<Line> lines() throws IOException {
        List<Path> distinct = folders.stream().map(Path::normalize).distinct().toList();
        List<Path> sweeps = distinct.stream().filter(Definition::isIn).toList();
        List<RobotCurve> robots = RobotCurve.readAll(
                distinct.stream().filter(folder -> !sweeps.contains(folder)).toList());
        List<Line> lines = new ArrayList<>(bands ? RobotLines.pooled(robots) : RobotLines.of(robots));
        for (Path sweep : sweeps) {
            String heading = distinct.size() > 1 ? sweep.toString() : "";
            SweepReport.curvesIn(sweep).forEach(line -> lines.add(line.under(heading)));
        }
        return lines;
    }

    /** Text keeps its proportion to the picture, whatever the number of pixels. */
    private byte[] draw(CurveChart chart, boolean isSvg) throws IOException {
        int pixelsHigh = height != null ? height : width * chart.height() / CurveChart.WIDTH;
        double fit = Math.min((double) width / CurveChart.WIDTH, (double) pixelsHigh / chart.height());
        double scale = fit * textSize / 100;
        return isSvg
                ? VectorImage.of(chart.chart(), width, pixelsHigh, scale)
                : Png.inPixels(chart.chart(), width, pixelsHigh, scale);
    }

    static void checkRange(String option, @Nullable Integer value, int least, int most) {
        if (value != null && (value < least || value > most)) {
            throw new InputException(
                    option + " must be from " + least + " to " + Words.number(most) + ", not " + value);
        }
    }

    static Path checked(Path file, String... extensions) {
        if (Stream.of(extensions).noneMatch(extension -> hasExtension(file, extension)) || Files.isDirectory(file)) {
            throw new InputException("--out must name a " + String.join(" or ", extensions) + " file, not " + file);
        }
        return file;
    }

    private static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    static void requireFonts() throws IOException {
        Optional<String> obstacle = Png.obstacle();
        if (obstacle.isPresent()) {
            throw new IOException(obstacle.get());
        }
    }

    private static Path freeName() {
        Path file = Path.of("chart.png");
        for (int number = 2; Files.exists(file); number++) {
            file = Path.of("chart-" + number + ".png");
        }
        return file;
    }
}
