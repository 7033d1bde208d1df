package org.wander.gui.draw;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.util.stream.IntStream;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;
import org.wander.report.chart.Palette;
import org.wander.text.Words;

/** A model too large to lay out: its nodes round a ring, and its edges as chords. Any size takes the same time. */
record RingDrawing(LabelledModel labelled) implements Sketch {
    private static final double RADIUS = 184;
    private static final int MAX_DOTS = 360;
    private static final int MAX_CHORDS = 600;
    private static final int MAX_MARKED = 8;
    private static final int MAX_MARKED_ACTIONS = 32;

    /** How near a chord's bend is to the ring's centre, from 0 at the centre to 1 for a straight line. */
    private static final double BEND = 0.3;

    @Override
    public void sketch(Pen pen) {
        Model model = labelled.model();
        long edges = (long) model.size() * model.actionCount();
        long chords = Math.min(edges, MAX_CHORDS);
        for (int i = 0; i < chords; i++) {
            int action = i % model.actionCount();
            int node = (int) (i * (long) model.size() / chords);
            drawChord(pen, node, action, Palette.faded(Palette.colour(action), 0.3), 0.8);
        }
        int[] marked = marked();
        for (int node : marked) {
            for (int action = 0; action < Math.min(model.actionCount(), MAX_MARKED_ACTIONS); action++) {
                drawChord(pen, node, action, Pen.VIOLET, 1.6);
            }
        }
        int dots = Math.min(model.size(), MAX_DOTS);
        double dotRadius = Math.min(7, 1 + 2 * RADIUS / dots);
        for (int i = 0; i < dots; i++) {
            int node = (int) ((long) i * model.size() / dots);
            Point2D place = place(node);
            Shape dot = Pen.disc(place.getX(), place.getY(), dotRadius);
            pen.stroke(dot, Pen.FAINT, 1.5);
            pen.fill(dot, colour(node));
        }
        for (int node : marked) {
            pen.mark(Pen.disc(place(node).getX(), place(node).getY(), 8));
        }
        if (chords < edges) {
            pen.text(MAX_CHORDS + " of " + Words.count(edges, "edge"), 12, Pen.MUTED)
                    .upTo(WIDTH / 2, HEIGHT / 2 - 10);
        }
    }

    private int[] marked() {
        IntStream nodes = labelled.model() instanceof UpdateGraph graph
                ? IntStream.range(0, graph.sensorCount()).map(graph::sensorClass)
                : IntStream.of(((MealyMachine) labelled.model()).current());
        return nodes.filter(node -> node != Model.UNKNOWN).limit(MAX_MARKED).toArray();
    }

    private void drawChord(Pen pen, int node, int action, Color colour, double width) {
        int other = labelled.model() instanceof UpdateGraph graph
                ? graph.source(node, action)
                : ((MealyMachine) labelled.model()).next(node, action);
        if (other == Model.UNKNOWN || other == node) {
            return;
        }
        Point2D from = place(node);
        Point2D to = place(other);
        double pull = (1 - (1 - BEND) * Math.sqrt(from.distance(to) / (2 * RADIUS))) / 2;
        double x = pull * (from.getX() + to.getX());
        double y = pull * (from.getY() + to.getY());
        pen.stroke(new QuadCurve2D.Double(from.getX(), from.getY(), x, y, to.getX(), to.getY()), colour, width);
    }

    private Color colour(int node) {
        return labelled.model() instanceof UpdateGraph graph
                ? Swatch.of(labelled.values(), graph.value(node)).colour()
                : Pen.MUTED;
    }

    private Point2D place(int node) {
        double angle = 2 * Math.PI * node / labelled.model().size();
        return new Point2D.Double(RADIUS * Math.sin(angle), -RADIUS * Math.cos(angle));
    }
}
