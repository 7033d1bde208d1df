package org.wander.report.diagram;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.wander.report.diagram.DiagramLayout.grown;
import static org.wander.report.diagram.DiagramLayout.textBox;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.wander.model.DisjointSets;
import org.wander.report.diagram.Diagram.Arrow;
import org.wander.report.diagram.Diagram.Node;

/** Gives each node a box. Each connected part is laid out alone, and the parts are set in rows like words. */
final class NodePlacer {
    private static final double PADDING = 7;
    private static final double NODE_GAP = 22;
    private static final double PART_MARGIN = 20;
    private static final double SHORTEST_ARROW = 30;
    private static final double AREA_PER_ARROW = 9000;
    static final double PAGE_WIDTH = 880;
    private static final double WIDEST_PAGE = 1.3 * PAGE_WIDTH;
    private static final double PAGE_HEIGHT = 800;

    private NodePlacer() {}

    static List<Rectangle2D> place(Diagram diagram, double rowWidth) {
        Rectangle2D[] boxes = new Rectangle2D[diagram.nodes().size()];
        double x = 0;
        double top = 0;
        double bottom = 0;
        for (List<Integer> members : connectedParts(diagram)) {
            List<Rectangle2D> part = placePart(only(members, diagram));
            Rectangle2D room =
                    grown(part.stream().reduce(Rectangle2D::createUnion).orElseThrow(), PART_MARGIN);
            if (x + room.getWidth() > rowWidth) {
                x = 0;
                top = bottom;
            }
            for (int i = 0; i < members.size(); i++) {
                move(part.get(i), x - room.getX(), top - room.getY());
                boxes[members.get(i)] = part.get(i);
            }
            x += room.getWidth();
            bottom = Math.max(bottom, top + room.getHeight());
        }
        return List.of(boxes);
    }

    private static Collection<List<Integer>> connectedParts(Diagram diagram) {
        DisjointSets parts = new DisjointSets(diagram.nodes().size());
        diagram.arrows().forEach(arrow -> parts.union(arrow.from(), arrow.to()));
        return IntStream.range(0, diagram.nodes().size())
                .boxed()
                .collect(groupingBy(parts::find, LinkedHashMap::new, toList()))
                .values();
    }

    /** One connected part, with its nodes numbered from 0. */
    private static Diagram only(List<Integer> members, Diagram diagram) {
        List<Arrow> arrows = diagram.arrows().stream()
                .filter(arrow -> members.contains(arrow.from()))
                .map(arrow -> new Arrow(
                        members.indexOf(arrow.from()),
                        members.indexOf(arrow.to()),
                        arrow.bothWays(),
                        arrow.colour(),
                        arrow.lines()))
                .toList();
        return new Diagram(
                members.stream().map(diagram.nodes()::get).toList(), arrows, diagram.key(), diagram.caption());
    }

    private static List<Rectangle2D> placePart(Diagram diagram) {
        Point2D.Double[] places = StressLayout.place(diagram.nodes().size(), diagram.arrows());
        if (spacing(diagram, places)
                        .createTransformedShape(extent(places))
                        .getBounds2D()
                        .getWidth()
                > WIDEST_PAGE) {
            // A page can grow downwards, and text needs less room that way.
            Arrays.stream(places).forEach(place -> place.setLocation(place.y, place.x));
        }
        spacing(diagram, places).transform(places, 0, places, 0, places.length);
        List<Rectangle2D> boxes = new ArrayList<>();
        for (int i = 0; i < places.length; i++) {
            Rectangle2D box = grown(textBox(diagram.nodes().get(i).lines(), places[i].x, places[i].y), PADDING);
            double narrowness = Math.max(0, box.getHeight() - box.getWidth());
            box.setRect(box.getX() - narrowness / 2, box.getY(), box.getWidth() + narrowness, box.getHeight());
            boxes.add(box);
        }
        separate(boxes);
        return boxes;
    }

    /** Leaves room for the text of nodes and arrows, and spreads a dense graph further as long as it fits a page. */
    private static AffineTransform spacing(Diagram diagram, Point2D.Double[] places) {
        Rectangle2D node = meanBox(diagram.nodes().stream().map(Node::lines).toList());
        Rectangle2D label = meanBox(diagram.arrows().stream().map(Arrow::lines).toList());
        double across = node.getWidth() + 2 * PADDING + SHORTEST_ARROW + 1.5 * label.getWidth();
        double down = node.getHeight() + 2 * PADDING + SHORTEST_ARROW + 3 * label.getHeight();

        Rectangle2D extent = extent(places);
        double width = across * Math.max(1, extent.getWidth());
        double height = down * Math.max(1, extent.getHeight());
        double spread = Math.sqrt(AREA_PER_ARROW * diagram.arrows().size() / (width * height));
        return AffineTransform.getScaleInstance(
                across * Math.max(1, Math.min(spread, PAGE_WIDTH / width)),
                down * Math.max(1, Math.min(spread, PAGE_HEIGHT / height)));
    }

    private static Rectangle2D extent(Point2D.Double[] places) {
        Rectangle2D extent = new Rectangle2D.Double();
        Arrays.stream(places).forEach(extent::add);
        return extent;
    }

    private static Rectangle2D meanBox(List<List<String>> texts) {
        double width = 0;
        double height = 0;
        for (List<String> lines : texts) {
            Rectangle2D box = textBox(lines, 0, 0);
            width += box.getWidth() / texts.size();
            height += box.getHeight() / texts.size();
        }
        return new Rectangle2D.Double(0, 0, width, height);
    }

    /** Pushes crowded boxes apart. Each push overshoots a little, so the crowd spreads out and the loop ends. */
    private static void separate(List<Rectangle2D> boxes) {
        boolean moved = true;
        while (moved) {
            moved = false;
            for (int a = 0; a < boxes.size(); a++) {
                for (int b = 0; b < a; b++) {
                    moved |= pushApart(boxes.get(a), boxes.get(b));
                }
            }
        }
    }

    private static boolean pushApart(Rectangle2D a, Rectangle2D b) {
        double dx = a.getCenterX() - b.getCenterX();
        double dy = a.getCenterY() - b.getCenterY();
        double overlapX = (a.getWidth() + b.getWidth()) / 2 + NODE_GAP - Math.abs(dx);
        double overlapY = (a.getHeight() + b.getHeight()) / 2 + NODE_GAP - Math.abs(dy);
        if (overlapX <= 0 || overlapY <= 0) {
            return false;
        }
        double push = Math.min(overlapX, overlapY) / 2 + 1;
        double x = overlapX < overlapY ? Math.copySign(push, dx) : 0;
        double y = overlapX < overlapY ? 0 : Math.copySign(push, dy);
        move(a, x, y);
        move(b, -x, -y);
        return true;
    }

    private static void move(Rectangle2D box, double x, double y) {
        box.setRect(box.getX() + x, box.getY() + y, box.getWidth(), box.getHeight());
    }
}
