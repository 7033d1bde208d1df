package org.wander.report.diagram;

import java.awt.geom.CubicCurve2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/**
 * Where an arrow goes.
 *
 * @param curve from the edge of one node's box to the edge of the other's
 * @param label the room for the arrow's text; of no size if it has none
 */
public record Route(CubicCurve2D curve, Rectangle2D label) {
    private static final int SAMPLES = 12;
    private static final double HEAD_LENGTH = 9;
    private static final double HEAD_ANGLE = Math.toRadians(22);

    /** The corners of the triangle at the arrow's end. */
    public List<Point2D> head() {
        return triangle(curve.getCtrlP2(), curve.getP2());
    }

    /** The corners of the triangle at the start of an arrow that goes both ways. */
    public List<Point2D> tailHead() {
        return triangle(curve.getCtrlP1(), curve.getP1());
    }

    /** Points along the curve, between its ends. */
    List<Point2D> path() {
        List<Point2D> path = new ArrayList<>();
        for (int i = 1; i < SAMPLES; i++) {
            path.add(pointAt(curve, (double) i / SAMPLES));
        }
        return path;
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
