package org.wander.report.chart;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Optional;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jfree.chart.JFreeChart;

/** Draws charts as PNG images. */
public final class Png {
    /** Pixels per unit of a chart's size: a chart 900 units wide prints six inches wide at 300 dots an inch. */
    public static final double PRINT_SCALE = 2;

    private static final String DOTS_PER_METRE_AT_300_DPI = "11811";
    private static final String METADATA_FORMAT = "javax_imageio_png_1.0";

    private Png() {}

    /** What to tell the user if this Java cannot draw text. Ask before touching any chart class. */
    public static Optional<String> obstacle() {
        try {
            Graphics2D graphics = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
            graphics.drawString("x", 0, 0);
            graphics.dispose();
            return Optional.empty();
        } catch (RuntimeException | LinkageError | InternalError _) {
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
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D graphics = image.createGraphics();
        ChartTheme.draw(chart, graphics, width, height, scale);
        graphics.dispose();
        return encode(image);
    }

    private static byte[] encode(BufferedImage image) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        metadata.mergeTree(METADATA_FORMAT, printResolution());
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            writer.setOutput(out);
            writer.write(new IIOImage(image, null, metadata));
        } finally {
            writer.dispose();
        }
        return png.toByteArray();
    }

    private static IIOMetadataNode printResolution() {
        IIOMetadataNode resolution = new IIOMetadataNode("pHYs");
        resolution.setAttribute("pixelsPerUnitXAxis", DOTS_PER_METRE_AT_300_DPI);
        resolution.setAttribute("pixelsPerUnitYAxis", DOTS_PER_METRE_AT_300_DPI);
        resolution.setAttribute("unitSpecifier", "meter");
        IIOMetadataNode root = new IIOMetadataNode(METADATA_FORMAT);
        root.appendChild(resolution);
        return root;
    }
}
