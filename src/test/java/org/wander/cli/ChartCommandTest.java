package org.wander.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wander.report.RobotCurve;
import org.wander.report.RobotLines;
import org.wander.report.chart.Line;
import org.wander.store.SampleRuns;
import org.wander.sweep.report.SweepReport;
import org.wander.sweep.runs.OutcomeLog;

class ChartCommandTest {
    @TempDir
    Path folder;

    private Path first;
    private Path second;

    @BeforeEach
    void writeRuns() throws IOException {
        first = SampleRuns.write(folder.resolve("first"), List.of(SampleRuns.robot("cube", "cube", 40L)));
        second = SampleRuns.write(folder.resolve("second"), List.of(SampleRuns.robot("cube", "cube", 60L)));
    }

    @Test
    void drawsAtTheSizeAskedFor() throws IOException {
        Path file = folder.resolve("figures/both.png");

        Cli.Outcome outcome =
                chart("--out=" + file, "--width=641", "--height=333", "--tick-axis=log", "--title=Both", "--bands");

        BufferedImage image = ImageIO.read(file.toFile());
        assertThat(outcome.exit()).isZero();
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(641, 333);
    }

    @Test
    void robotsOfTheSameNameAreToldApartByTheirRuns() {
        assertThat(RobotLines.of(RobotCurve.readAll(List.of(first, second))))
                .extracting(Line::label)
                .containsExactly("first: cube", "second: cube");
    }

    @Test
    void aSweepGivesItsMedianCurvesAndIsLeftAsItWas() throws IOException {
        Path sweep = folder.resolve("sweep");
        Cli.wander("sweep", "--world=register", "--vary=size=3,4", "--seeds=3", "--out", sweep);
        Path log = sweep.resolve(OutcomeLog.NAME);
        // The start of an outcome that a sweep under way is writing.
        Files.write(log, new byte[] {0, 0}, StandardOpenOption.APPEND);
        byte[] stored = Files.readAllBytes(log);

        Cli.Outcome outcome = chart(sweep.toString(), "--out=" + folder.resolve("all.png"));

        assertThat(outcome.exit()).as(outcome::toString).isZero();
        assertThat(SweepReport.curvesIn(sweep)).extracting(Line::label).containsExactly("size 3", "size 4");
        assertThat(SweepReport.curvesIn(sweep)).allMatch(Line::pooled);
        assertThat(log).hasBinaryContent(stored);
    }

    @ParameterizedTest
    @CsvSource({
        "--width=5, --width must be from 200",
        "--max-ticks=0, at least 1",
        "--out=summary.json, must name a .png or .svg file",
        "nowhere, nowhere: no such folder",
        "src, src: not a run's folder"
    })
    void refusesBadArgumentsInOneLine(String argument, String message) {
        Cli.Outcome outcome = chart(argument);

        assertThat(outcome.exit()).isEqualTo(ExitCodes.BAD_INPUT);
        assertThat(outcome.err()).contains(message).hasLineCount(1);
    }

    private Cli.Outcome chart(String... more) {
        return Cli.wander(Stream.concat(Stream.of("chart", first, second), Stream.of(more))
                .toArray());
    }
}
