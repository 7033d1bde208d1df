package org.wander.report.diagram;

import static org.wander.report.diagram.DiagramLayout.FONT_SIZE;
import static org.wander.report.diagram.DiagramLayout.LINE_HEIGHT;
import static org.wander.text.HtmlPage.escape;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HexFormat;
import java.util.List;
import org.wander.report.chart.Palette;
import org.wander.report.diagram.Diagram.Arrow;
import org.wander.report.diagram.Diagram.Node;

/** Draws a diagram as an SVG element, with its key beneath. */
public final class Svg {
    private static final String INK = "#444";
    private static final String WRONG = "#d02f2f";
    private static final String MARKED_FILL = "#fff3c4";
    private static final double KEY_LINE = 26;
    private static final double KEY_GAP = 8;
    private static final double KEY_ROW = 22;
    private static final double NARROWEST_KEY = 480;

    /** On a narrow page the picture scrolls, rather than shrink until it cannot be read. */
    private static final double SMALLEST_SCALE = 0.7;

    private final StringBuilder body = new StringBuilder();

    private Svg() {}

    public static String of(Diagram diagram) {
        DiagramLayout layout = DiagramLayout.of(diagram);
        Svg svg = new Svg();
        for (int i = 0; i < diagram.arrows().size(); i++) {
            svg.arrow(diagram.arrows().get(i), layout.routes().get(i));
        }
        for (int i = 0; i < diagram.arrows().size(); i++) {
            svg.label(diagram.arrows().get(i).lines(), layout.routes().get(i).label());
        }
        for (int i = 0; i < diagram.nodes().size(); i++) {
            svg.node(diagram.nodes().get(i), layout.boxes().get(i));
        }
        Rectangle2D all = svg.key(diagram.key(), layout.bounds());
        return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='"
                + numbers(all.getX(), all.getY(), all.getWidth(), all.getHeight())
                + "' width='" + numbers(all.getWidth()) + "' style='min-width: "
                + Math.round(SMALLEST_SCALE * all.getWidth()) + "px' font-family='sans-serif' font-size='" + FONT_SIZE
                + "' text-anchor='middle'>\n" + svg.body + "</svg>";
    }

    private void arrow(Arrow arrow, Route route) {
        String colour = colour(arrow.colour());
        body.append("<polyline points='" + points(route.points()) + "' fill='none' stroke='" + colour
                + "' stroke-width='1.4'/>");
        for (List<Point2D> head : arrow.bothWays() ? List.of(route.head(), route.tailHead()) : List.of(route.head())) {
            body.append("<polygon points='" + points(head) + "' fill='" + colour + "'/>\n");
        }
    }

    private void label(List<String> lines, Rectangle2D box) {
        if (!lines.isEmpty()) {
            rectangle(box, "fill='#fff' fill-opacity='.9'");
            text(lines, box);
        }
    }

    private void node(Node node, Rectangle2D box) {
        body.append("<g><title>" + escape(node.detail()) + "</title>");
        String look = node.marked()
                ? "fill='" + MARKED_FILL + "' stroke-width='2.2'"
                : node.wrong() ? "fill='#fff1f0' stroke-width='2.2'" : "fill='#fff'";
        rectangle(
                box,
                look + " rx='8' stroke='" + (node.wrong() ? WRONG : INK) + "'"
                        + (node.open() ? " stroke-dasharray='4 3'" : ""));
        text(node.lines(), box);
        body.append("</g>\n");
    }

    /** Sets the key in rows beneath the picture, and returns the room that both take. */
    private Rectangle2D key(List<String> key, Rectangle2D picture) {
        Rectangle2D all = picture.getBounds2D();
        double x = picture.getX();
        double y = picture.getMaxY() + KEY_ROW;
        for (int i = 0; i < key.size(); i++) {
            List<String> name = List.of(key.get(i));
            double width = DiagramLayout.textBox(name, 0, 0).getWidth();
            if (x + KEY_LINE + width > picture.getX() + Math.max(NARROWEST_KEY, picture.getWidth())) {
                x = picture.getX();
                y += KEY_ROW;
            }
            Rectangle2D box = DiagramLayout.textBox(name, x + KEY_LINE + KEY_GAP / 2 + width / 2, y);
            rectangle(new Rectangle2D.Double(x, y - 2, KEY_LINE, 4), "fill='" + colour(i) + "'");
            body.append("<text text-anchor='start' x='" + numbers(box.getX()) + "' y='" + numbers(y + FONT_SIZE / 3.0)
                    + "'>" + escape(key.get(i)) + "</text>");
            all.add(DiagramLayout.grown(box, KEY_GAP));
            x = box.getMaxX() + 2 * KEY_GAP;
        }
        return all;
    }

    private void rectangle(Rectangle2D box, String look) {
        body.append("<rect x='" + numbers(box.getX()) + "' y='" + numbers(box.getY()) + "' width='"
                + numbers(box.getWidth()) + "' height='" + numbers(box.getHeight()) + "' " + look + "/>");
    }

    private void text(List<String> lines, Rectangle2D box) {
        double baseline = box.getCenterY() - (lines.size() - 1) * LINE_HEIGHT / 2.0 + FONT_SIZE / 3.0;
        for (String line : lines) {
            body.append("<text x='" + numbers(box.getCenterX()) + "' y='" + numbers(baseline) + "'>" + escape(line)
                    + "</text>");
            baseline += LINE_HEIGHT;
        }
    }

    private static String colour(int index) {
        return index == Diagram.PLAIN
                ? INK
                : "#" + HexFormat.of().toHexDigits(Palette.colour(index).getRGB(), 6);
    }

    private static String points(List<Point2D> points) {
        return String.join(
                " ",
                points.stream()
                        .map(point -> numbers(point.getX(), point.getY()))
                        .toList());
    }

    private static String numbers(double... values) {
        StringBuilder text = new StringBuilder();
        for (double value : values) {
            text.append(' ').append(Math.round(value * 10) / 10.0);
        }
        return text.substring(1);
    }
}
