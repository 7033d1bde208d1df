package org.wander.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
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

class ChartCommandTest {
    @TempDir
    Path folder;

    private final StringWriter messages = new StringWriter();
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

        int exit = chart("--out=" + file, "--width=641", "--height=333", "--tick-axis=log", "--title=Both", "--bands");

        BufferedImage image = ImageIO.read(file.toFile());
        assertThat(exit).isZero();
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(641, 333);
    }

    @Test
    void robotsOfTheSameNameAreToldApartByTheirRuns() {
        assertThat(RobotLines.of(RobotCurve.readAll(List.of(first, second))))
                .extracting(Line::label)
                .containsExactly("first: cube", "second: cube");
    }

    @ParameterizedTest
    @CsvSource({
        "--width=5, --width must be from 200",
        "--max-ticks=0, at least 1",
        "--out=summary.json, must name a .png file",
        "nowhere, nowhere: no such folder",
        "src, src: not a run's folder"
    })
    void refusesBadArgumentsInOneLine(String argument, String message) {
        assertThat(chart(argument)).isEqualTo(ExitCodes.BAD_INPUT);
        assertThat(messages.toString()).contains(message).hasLineCount(1);
    }

    private int chart(String... more) {
        Stream<String> arguments =
                Stream.concat(Stream.of("chart", first.toString(), second.toString()), Stream.of(more));
        return Main.execute(
                new PrintWriter(new StringWriter()), new PrintWriter(messages), arguments.toArray(String[]::new));
    }
}
