package org.wander.report.diagram;

import java.awt.Shape;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where an arrow goes.
 *
 * @param points from the edge of one node's box to the edge of the other's, to be joined by straight lines
 * @param label the room for the arrow's text; of no size if it has none
 */
public record Route(List<Point2D> points, Rectangle2D label) {
    private static final int PIECES = 16;
    private static final double HEAD_LENGTH = 9;
    private static final double HEAD_ANGLE = Math.toRadians(22);

    static List<Point2D> along(CubicCurve2D curve) {
        return IntStream.rangeClosed(0, PIECES)
                .mapToObj(i -> pointAt(curve, (double) i / PIECES))
                .toList();
    }

    /** The corners of the triangle at the arrow's end. */
    public List<Point2D> head() {
        return triangle(points.get(points.size() - 2), points.getLast());
    }

    /** The corners of the triangle at the start of an arrow that goes both ways. */
    public List<Point2D> tailHead() {
        return triangle(points.get(1), points.get(0));
    }

    public Shape line() {
        Path2D line = new Path2D.Double();
        line.moveTo(points.getFirst().getX(), points.getFirst().getY());
        points.forEach(point -> line.lineTo(point.getX(), point.getY()));
        return line;
    }

    /** The points between its ends. */
    List<Point2D> path() {
        return points.subList(1, points.size() - 1);
    }

    Point2D middle() {
        return points.get(points.size() / 2);
    }

    static Point2D pointAt(CubicCurve2D curve, double t) {
        double s = 1 - t;
        double a = s * s * s;
        double b = 3 * s * s * t;
        double c = 3 * s * t * t;
        double d = t * t * t;
        return new Point2D.Double(
                a * curve.getX1() + b * curve.getCtrlX1() + c * curve.getCtrlX2() + d * curve.getX2(),
                a * curve.getY1() + b * curve.getCtrlY1() + c * curve.getCtrlY2() + d * curve.getY2());
    }

    static double angle(Point2D from, Point2D to) {
        return Math.atan2(to.getY() - from.getY(), to.getX() - from.getX());
    }

    static Point2D step(Point2D from, double angle, double distance) {
        return new Point2D.Double(from.getX() + distance * Math.cos(angle), from.getY() + distance * Math.sin(angle));
    }

    private static List<Point2D> triangle(Point2D behind, Point2D tip) {
        double back = angle(tip, behind);
        return List.of(tip, step(tip, back - HEAD_ANGLE, HEAD_LENGTH), step(tip, back + HEAD_ANGLE, HEAD_LENGTH));
    }
}
