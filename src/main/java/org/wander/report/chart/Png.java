package org.wander.report.chart;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Optional;
import org.jfree.chart.JFreeChart;

/** Draws charts as PNG images. */
public final class Png {
    /** Pixels per unit of a chart's size: a chart 900 units wide prints six inches wide at 300 dots an inch. */
    public static final double PRINT_SCALE = 2;

    private Png() {}

    /** What to tell the user if this Java cannot draw text. Ask before touching any chart class. */
    public static Optional<String> obstacle() {
        try {
            Graphics2D graphics = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
            graphics.drawString("x", 0, 0);
            graphics.dispose();
            return Optional.empty();
        } catch (RuntimeException | LinkageError | InternalError e) {
            // Which of these is thrown depends on the JDK and on whether fonts or their libraries are missing.
            return Optional.of("Java finds no fonts, so no chart was drawn. Install fontconfig and a font (Debian and"
                    + " Ubuntu: apt install fontconfig fonts-dejavu-core).");
        }
    }

    /** The chart at the given size in units, at {@link #PRINT_SCALE}. */
    public static byte[] of(JFreeChart chart, int width, int height) throws IOException {
        return inPixels(chart, (int) (width * PRINT_SCALE), (int) (height * PRINT_SCALE), PRINT_SCALE);
    }

    /** The chart at the given size in pixels, with its text and lines magnified by the scale. */
    public static byte[] inPixels(JFreeChart chart, int width, int height, double scale) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        ChartTheme.draw(chart, graphics, width, height, scale);
        graphics.dispose();
        return PngEncoder.encode(image);
    }
}
