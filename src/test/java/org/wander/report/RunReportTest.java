package org.wander.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.wander.cli.Cli;
import org.wander.store.CurveFile;
import org.wander.store.ModelFiles;
import org.wander.store.SampleRuns;

class RunReportTest {
    @TempDir
    Path folder;

    @Test
    void writesTheSameSelfContainedFilesEachTime() throws IOException {
        SampleRuns.write(folder, List.of(SampleRuns.robot("a", "grid", 40L), SampleRuns.robot("b", "lock", null)));
        ModelFiles.write(folder, "a", SampleRuns.toggle("press", "on"));

        assertThat(RunReport.write(folder)).isEmpty();
        String page = page();
        RunReport.write(folder);

        assertThat(page())
                .isEqualTo(page)
                .contains("Of 2 robots, 1 learned an exact model and 1 ran to the limit of ticks.")
                .contains("exact since tick 40", "<svg", "press / on", "wander run toggle.yaml --seed 7", "seed: 7")
                .doesNotContainPattern("(src|href)=\"(?!data:)");
        assertThat(ImageIO.read(folder.resolve(RunReport.CHART).toFile()).getWidth())
                .isEqualTo(1800);
    }

    @Test
    void namesStayText() throws IOException {
        String odd = "<i>&lt;";
        SampleRuns.write(folder, List.of(SampleRuns.eventful("a&b", odd)));
        ModelFiles.write(folder, "a&b", SampleRuns.toggle(odd, odd));

        RunReport.write(folder);

        assertThat(page())
                .contains("a&amp;b", "&lt;i&gt;&amp;lt; / &lt;i&gt;", "failed at tick 1,500")
                .doesNotContain("<i>");
    }

    @Test
    void reportsARunThatHasNoPointsOrModelsYet() throws IOException {
        SampleRuns.write(folder, List.of(SampleRuns.robot("a", "grid", null)));
        CurveFile.open(folder, 0).close();

        RunReport.write(folder);

        assertThat(page()).contains("<img").doesNotContain("<svg");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutFontsARunWritesItsDataAndSaysWhatToInstall() throws Exception {
        Path scenario =
                Files.writeString(folder.resolve("s.yaml"), "robots: [{world: little-prince, learner: periodic}]");
        Path log = folder.resolve("log");
        Path run = folder.resolve("run");

        Process process = Cli.withoutFonts(folder, "run", scenario, "--max-ticks=5", "--out=" + run)
                .redirectOutput(log.toFile())
                .start();

        assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
        assertThat(log).content().contains("Install fontconfig").doesNotContain("Exception");
        assertThat(run.toFile().list())
                .contains("summary.json", "curve.csv", RunReport.PAGE)
                .doesNotContain(RunReport.CHART);
    }

    private String page() throws IOException {
        return Files.readString(folder.resolve(RunReport.PAGE));
    }
}
