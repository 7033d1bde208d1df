package org.wander.report;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import org.wander.store.AtomicFiles;
import org.wander.store.RunSummary;
import org.wander.store.SummaryFile;

/** Makes a run's {@code report.html} from the files in its folder. */
public final class RunReport {
    private RunReport() {}

    public static void write(Path folder) throws IOException {
        RunSummary summary = SummaryFile.read(folder);
        HtmlPage page = new HtmlPage("Wander run").table(ResultTable.table(summary.robots()));
        page.heading("Repeating the run").code(summary.command()).code(summary.scenario());
        AtomicFiles.write(folder.resolve("report.html"), page.html());
    }

    /** Loads the graphics classes, so that a background thread can do that while the robots learn. */
    public static void warmUp() {
        new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics().dispose();
    }
}
