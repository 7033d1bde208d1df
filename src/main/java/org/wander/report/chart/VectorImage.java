package org.wander.report.chart;

import java.awt.Dimension;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.jfree.chart.JFreeChart;
import org.w3c.dom.Element;

/** Draws charts as SVG. */
public final class VectorImage {
    private VectorImage() {}

    /** The chart at the given size in pixels, with its text and lines magnified by the scale. */
    public static byte[] of(JFreeChart chart, int width, int height, double scale) throws IOException {
        try {
            SVGGraphics2D graphics = new SVGGraphics2D(
                    SVGGeneratorContext.createDefault(DocumentBuilderFactory.newInstance()
                            .newDocumentBuilder()
                            .newDocument()),
                    false);
            graphics.setSVGCanvasSize(new Dimension(width, height));
            ChartTheme.draw(chart, graphics, width, height, scale);
            Element root = graphics.getRoot();
            root.setAttribute("viewBox", "0 0 " + width + " " + height);
            // Batik's own writer names a DTD, which a reader might fetch.
            ByteArrayOutputStream svg = new ByteArrayOutputStream();
            TransformerFactory.newInstance().newTransformer().transform(new DOMSource(root), new StreamResult(svg));
            return svg.toByteArray();
        } catch (ParserConfigurationException | TransformerException e) {
            throw new IOException("the chart cannot be written as SVG", e);
        }
    }
}
