package org.wander.report.chart;
import org.jfree.chart.JFreeChart;
import java.io.IOException;
import static java.nio.charset.StandardCharsets.UTF_8;

import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import java.awt.Dimension;
import java.io.StringWriter;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.w3c.dom.Element;

/** Draws charts as SVG. */
public final class VectorImage {
    private VectorImage() {}

    /** The chart at the given size in pixels, with its text and lines magnified by the scale. */
    public static byte[] of(JFreeChart chart, int width, int height, double scale) throws IOException {
        SVGGraphics2D graphics = new SVGGraphics2D(context(), false);
        graphics.setSVGCanvasSize(new Dimension(width, height));
        ChartTheme.draw(chart, graphics, width, height, scale);
        Element root = graphics.getRoot();
        root.setAttribute("viewBox", "0 0 " + width + " " + height);
        StringWriter text = new StringWriter();
        graphics.stream(root, text, false, true);
        return text.toString().getBytes(UTF_8);
    }

    private static SVGGeneratorContext context() throws IOException {
        try {
            SVGGeneratorContext context = SVGGeneratorContext.createDefault(
                    DocumentBuilderFactory.newInstance().newDocumentBuilder().newDocument());
            context.setPrecision(2);
            return context;
        } catch (ParserConfigurationException e) {
            throw new IOException("this Java cannot write XML", e);
        }
    }
}
