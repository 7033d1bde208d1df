package org.wander.report.diagram;

import java.awt.geom.Rectangle2D;
import java.util.List;

/**
 * Where everything in a {@link Diagram} goes, as shapes that SVG or Java 2D can draw. Text is measured by its length,
 * so no font is needed.
 *
 * @param boxes a box per node; no two overlap
 * @param routes a route per arrow
 * @param bounds holds everything, with a margin
 */
public record DiagramLayout(List<Rectangle2D> boxes, List<Route> routes, Rectangle2D bounds) {
    public static final int FONT_SIZE = 13;
    public static final int LINE_HEIGHT = 16;

    private static final double LETTER_WIDTH = 0.6 * FONT_SIZE;
    private static final double CAPITAL = 1.15;
    private static final int FIRST_WIDE_LETTER = 0x2E80;
    private static final double MARGIN = 8;
    private static final int FEW_LABELS = 6;

    /** For a page. Arrows with text need the room that layers give, unless they are few. */
    public static DiagramLayout of(Diagram diagram) {
        return diagram.arrows().stream()
                                .filter(arrow -> !arrow.lines().isEmpty())
                                .count()
                        > FEW_LABELS
                ? LayeredLayout.of(diagram)
                : of(diagram, NodePlacer.PAGE_WIDTH);
    }

    /** A layout whose unconnected parts stand side by side as far as the given width. */
    public static DiagramLayout of(Diagram diagram, double rowWidth) {
        List<Rectangle2D> boxes = NodePlacer.place(diagram, rowWidth);
        return around(boxes, new Router(boxes).route(diagram.arrows()));
    }

    static DiagramLayout around(List<Rectangle2D> boxes, List<Route> routes) {
        Rectangle2D bounds =
                boxes.isEmpty() ? new Rectangle2D.Double() : boxes.getFirst().getBounds2D();
        boxes.forEach(bounds::add);
        for (Route route : routes) {
            route.path().forEach(bounds::add);
            bounds.add(route.label());
        }
        return new DiagramLayout(boxes, routes, grown(bounds, MARGIN));
    }

    /** The room that lines of text take, centred on a point. */
    static Rectangle2D textBox(List<String> lines, double x, double y) {
        double letters = 0;
        for (String line : lines) {
            letters = Math.max(
                    letters,
                    line.codePoints()
                            .mapToDouble(c -> c >= FIRST_WIDE_LETTER ? 2 : Character.isUpperCase(c) ? CAPITAL : 1)
                            .sum());
        }
        double width = letters * LETTER_WIDTH;
        double height = lines.size() * (double) LINE_HEIGHT;
        return new Rectangle2D.Double(x - width / 2, y - height / 2, width, height);
    }

    static Rectangle2D grown(Rectangle2D box, double by) {
        return new Rectangle2D.Double(
                box.getX() - by, box.getY() - by, box.getWidth() + 2 * by, box.getHeight() + 2 * by);
    }
}
