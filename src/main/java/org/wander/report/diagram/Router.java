package org.wander.report.diagram;

import static org.wander.report.diagram.Route.angle;
import static org.wander.report.diagram.Route.pointAt;
import static org.wander.report.diagram.Route.step;

import java.awt.geom.CubicCurve2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.wander.report.diagram.Diagram.Arrow;

/** Gives each arrow in turn the straightest route that keeps it and its text clear of what is already there. */
final class Router {
    /** The angles at which an arrow may leave the straight line, in order of preference. */
    private static final double[] BENDS = {0, 0.35, -0.35, 0.7, -0.7, 1.05, -1.05, 1.4, -1.4};

    private static final double[] LABEL_PLACES = {0.5, 0.35, 0.65};
    private static final int LOOP_DIRECTIONS = 8;
    private static final double LOOP_OPENING = 0.45;
    private static final double LOOP_REACH = 42;
    private static final double CLEARANCE = 4;

    private static final double COST_OF_CHOICE = 0.2;
    private static final double COST_OF_CROSSING_TEXT = 2;
    private static final double COST_OF_CROSSING_NODE = 6;
    private static final double COST_OF_HIDING = 30;

    private final List<Rectangle2D> boxes;
    private final List<Rectangle2D> nodeZones;
    private final List<Rectangle2D> labels = new ArrayList<>();
    private final List<Point2D> inked = new ArrayList<>();
    private final List<Point2D> middles = new ArrayList<>();

    Router(List<Rectangle2D> boxes) {
        this.boxes = boxes;
        this.nodeZones =
                boxes.stream().map(box -> DiagramLayout.grown(box, CLEARANCE)).toList();
    }

    /** Loops come last, since they can take whichever side of their node is left free. */
    List<Route> route(List<Arrow> arrows) {
        Route[] routes = new Route[arrows.size()];
        for (boolean loops : new boolean[] {false, true}) {
            for (int i = 0; i < routes.length; i++) {
                Arrow arrow = arrows.get(i);
                if (loops == (arrow.from() == arrow.to())) {
                    routes[i] = takeBest(arrow, loops ? loops(arrow) : bends(arrow));
                }
            }
        }
        return List.of(routes);
    }

    private Route takeBest(Arrow arrow, List<Route> choices) {
        Route best = choices.getFirst();
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < choices.size() && i * COST_OF_CHOICE < least; i++) {
            double cost = i * COST_OF_CHOICE + cost(arrow, choices.get(i));
            if (cost < least) {
                least = cost;
                best = choices.get(i);
            }
        }
        inked.addAll(best.path());
        middles.add(best.middle());
        if (!best.label().isEmpty()) {
            labels.add(DiagramLayout.grown(best.label(), CLEARANCE));
        }
        return best;
    }

    private double cost(Arrow arrow, Route route) {
        double cost = 0;
        List<Point2D> path = route.path();
        for (int node = 0; node < boxes.size(); node++) {
            if (node != arrow.from() && node != arrow.to()) {
                cost += COST_OF_CROSSING_NODE * countInside(path, nodeZones.get(node));
            }
            cost += nodeZones.get(node).intersects(route.label()) ? COST_OF_HIDING : 0;
        }
        for (Rectangle2D label : labels) {
            cost += COST_OF_CROSSING_TEXT * countInside(path, label);
            cost += label.intersects(route.label()) ? COST_OF_HIDING : 0;
        }
        Point2D middle = route.middle();
        for (Point2D other : middles) {
            cost += other.distance(middle) < CLEARANCE ? COST_OF_HIDING : 0;
        }
        Rectangle2D claimed =
                arrow.from() == arrow.to() ? route.line().getBounds2D().createUnion(route.label()) : route.label();
        return cost + (claimed.isEmpty() ? 0 : COST_OF_CROSSING_TEXT * countInside(inked, claimed));
    }

    private List<Route> bends(Arrow arrow) {
        Rectangle2D from = boxes.get(arrow.from());
        Rectangle2D to = boxes.get(arrow.to());
        double straight = angle(centre(from), centre(to));
        List<Route> choices = new ArrayList<>();
        for (double bend : BENDS) {
            double out = straight + bend;
            double in = straight + Math.PI - bend;
            CubicCurve2D curve = curve(from, out, to, in, edge(from, out).distance(edge(to, in)) / 3);
            for (int i = 0; i < (arrow.lines().isEmpty() ? 1 : LABEL_PLACES.length); i++) {
                choices.add(labelled(arrow, curve, pointAt(curve, LABEL_PLACES[i])));
            }
        }
        return choices;
    }

    private List<Route> loops(Arrow arrow) {
        Rectangle2D box = boxes.get(arrow.from());
        Rectangle2D text = DiagramLayout.grown(DiagramLayout.textBox(arrow.lines(), 0, 0), 1);
        List<Route> choices = new ArrayList<>();
        for (int i = 0; i < LOOP_DIRECTIONS; i++) {
            double direction = -Math.PI / 2 + i * 2 * Math.PI / LOOP_DIRECTIONS;
            CubicCurve2D curve = curve(box, direction - LOOP_OPENING, box, direction + LOOP_OPENING, LOOP_REACH);
            choices.add(labelled(arrow, curve, step(pointAt(curve, 0.5), direction, radius(text, direction))));
        }
        return choices;
    }

    private static Route labelled(Arrow arrow, CubicCurve2D curve, Point2D at) {
        return new Route(Route.along(curve), DiagramLayout.textBox(arrow.lines(), at.getX(), at.getY()));
    }

    /** A curve that meets each box at the given angle from its centre. */
    private static CubicCurve2D curve(Rectangle2D from, double out, Rectangle2D to, double in, double reach) {
        Point2D start = edge(from, out);
        Point2D end = edge(to, in);
        CubicCurve2D curve = new CubicCurve2D.Double();
        curve.setCurve(start, step(start, out, reach), step(end, in, reach), end);
        return curve;
    }

    private static Point2D edge(Rectangle2D box, double angle) {
        return step(centre(box), angle, radius(box, angle));
    }

    private static double radius(Rectangle2D box, double angle) {
        return Math.min(box.getWidth() / Math.abs(Math.cos(angle)), box.getHeight() / Math.abs(Math.sin(angle))) / 2;
    }

    private static Point2D centre(Rectangle2D box) {
        return new Point2D.Double(box.getCenterX(), box.getCenterY());
    }

    private static int countInside(List<Point2D> points, Rectangle2D box) {
        int count = 0;
        for (Point2D point : points) {
            count += box.contains(point) ? 1 : 0;
        }
        return count;
    }
}
