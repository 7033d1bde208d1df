package org.wander.report.diagram;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.wander.report.diagram.Diagram.Arrow;

/**
 * Places a connected graph's nodes so that distances on the page follow distances along the arrows, by stress majorization.
 * The same graph always gets the same places. Time grows with the cube of the nodes, which suits up to a few hundred.
 */
final class StressLayout {
    private static final int STARTS = 5;
    private static final int ROUNDS = 120;
    private static final double TINY = 1e-9;

    private final int size;
    private final double[][] wanted;

    private StressLayout(int size, List<Arrow> arrows) {
        this.size = size;
        this.wanted = distances(size, arrows);
    }

    /** A point per node, with neighbours about 1 apart and the longer side of the whole lying across. */
    static Point2D.Double[] place(int size, List<Arrow> arrows) {
        StressLayout layout = new StressLayout(size, arrows);
        Point2D.Double[] best = layout.settleFrom(0);
        for (int start = 1; start < STARTS; start++) {
            Point2D.Double[] other = layout.settleFrom(start);
            if (layout.stress(other) < layout.stress(best)) {
                best = other;
            }
        }
        turnWidthways(best);
        return best;
    }

    private Point2D.Double[] settleFrom(int seed) {
        UniformRandomProvider random = new SplitMix64(seed);
        Point2D.Double[] points = new Point2D.Double[size];
        Arrays.setAll(points, node -> new Point2D.Double(random.nextDouble(), random.nextDouble()));
        for (int round = 0; size > 1 && round < ROUNDS; round++) {
            for (int node = 0; node < size; node++) {
                // Giving far nodes a full say at first unfolds rings that would otherwise stay twisted.
                settle(points, node, round < ROUNDS / 2);
            }
        }
        return points;
    }

    /** Moves a node to the mean of the places where the others want it. */
    private void settle(Point2D.Double[] points, int node, boolean equalWeights) {
        Point2D.Double point = points[node];
        double x = 0;
        double y = 0;
        double total = 0;
        for (int other = 0; other < size; other++) {
            if (other != node) {
                Point2D.Double anchor = points[other];
                double distance = wanted[node][other];
                double weight = equalWeights ? 1 : 1 / (distance * distance);
                double stretch = distance / (point.distance(anchor) + TINY);
                x += weight * (anchor.x + stretch * (point.x - anchor.x));
                y += weight * (anchor.y + stretch * (point.y - anchor.y));
                total += weight;
            }
        }
        point.setLocation(x / total, y / total);
    }

    private double stress(Point2D.Double[] points) {
        double stress = 0;
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < a; b++) {
                double error = points[a].distance(points[b]) / wanted[a][b] - 1;
                stress += error * error;
            }
        }
        return stress;
    }

    /** The fewest arrows between each pair of nodes, either way. */
    private static double[][] distances(int size, List<Arrow> arrows) {
        double[][] distances = new double[size][size];
        for (double[] row : distances) {
            Arrays.fill(row, Double.POSITIVE_INFINITY);
        }
        for (Arrow arrow : arrows) {
            distances[arrow.from()][arrow.to()] = 1;
            distances[arrow.to()][arrow.from()] = 1;
        }
        for (int via = 0; via < size; via++) {
            distances[via][via] = 0;
            for (double[] row : distances) {
                for (int to = 0; to < size; to++) {
                    row[to] = Math.min(row[to], row[via] + distances[via][to]);
                }
            }
        }
        return distances;
    }

    /** Turns the points' principal axis to the horizontal, with the first node on the left. */
    private static void turnWidthways(Point2D.Double[] points) {
        double meanX =
                Arrays.stream(points).mapToDouble(Point2D::getX).average().orElse(0);
        double meanY =
                Arrays.stream(points).mapToDouble(Point2D::getY).average().orElse(0);
        double covariance = 0;
        double excessAcross = 0;
        for (Point2D.Double point : points) {
            point.setLocation(point.x - meanX, point.y - meanY);
            covariance += point.x * point.y;
            excessAcross += point.x * point.x - point.y * point.y;
        }
        AffineTransform turn = AffineTransform.getRotateInstance(-Math.atan2(2 * covariance, excessAcross) / 2);
        if (turn.transform(points[0], null).getX() > 0) {
            turn.quadrantRotate(2);
        }
        turn.transform(points, 0, points, 0, points.length);
    }
}
