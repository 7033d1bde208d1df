package org.wander.gui.draw;

import static org.wander.report.diagram.DiagramLayout.FONT_SIZE;
import static org.wander.report.diagram.DiagramLayout.LINE_HEIGHT;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.DoubleStream;
import org.wander.model.LabelledModel;
import org.wander.model.UpdateGraph;
import org.wander.report.chart.Palette;
import org.wander.report.diagram.Diagram;
import org.wander.report.diagram.DiagramLayout;
import org.wander.report.diagram.Route;

/** A small model as the report draws it, with each class in the colour of its value. */
record GraphDrawing(LabelledModel model, Diagram diagram, DiagramLayout layout) implements Drawing {
    private static final int KEY_HEIGHT = 22;
    private static final double KEY_LINE = 20;
    private static final double KEY_GAP = 14;

    /** A graph of a few nodes is not blown up beyond this stage. */
    private static final double SMALLEST_WIDTH = 440;

    private static final Swatch STATE = new Swatch("", Color.WHITE);
    private static final Swatch CURRENT_STATE = new Swatch("", Pen.VIOLET);

    @Override
    public void draw(Graphics2D graphics, int width, int height) {
        int keyHeight = diagram.key().isEmpty() ? 0 : KEY_HEIGHT;
        Rectangle2D bounds = layout.bounds();
        Rectangle2D stage = bounds.createUnion(
                new Rectangle2D.Double(bounds.getCenterX() - SMALLEST_WIDTH / 2, bounds.getY(), SMALLEST_WIDTH, 1));
        Pen pen = new Pen(graphics).fitted(stage, width, height - keyHeight);
        for (int i = 0; i < diagram.arrows().size(); i++) {
            drawArrow(pen, diagram.arrows().get(i), layout.routes().get(i));
        }
        for (int i = 0; i < diagram.arrows().size(); i++) {
            Rectangle2D label = layout.routes().get(i).label();
            pen.fill(label, Palette.faded(Color.WHITE, 0.9));
            drawLines(pen, diagram.arrows().get(i).lines(), label, Pen.INK);
        }
        for (int node = 0; node < diagram.nodes().size(); node++) {
            drawNode(pen, node);
        }
        drawKey(new Pen(graphics).at(width / 2.0, height - KEY_HEIGHT / 2.0), width);
    }

    private static void drawArrow(Pen pen, Diagram.Arrow arrow, Route route) {
        Color colour = arrow.colour() == Diagram.PLAIN ? Pen.MUTED : Palette.colour(arrow.colour());
        pen.stroke(route.line(), colour, 1.6);
        pen.fill(triangle(route.head()), colour);
        if (arrow.bothWays()) {
            pen.fill(triangle(route.tailHead()), colour);
        }
    }

    private static Shape triangle(List<Point2D> corners) {
        return Pen.polygon(corners.stream()
                .flatMapToDouble(corner -> DoubleStream.of(corner.getX(), corner.getY()))
                .toArray());
    }

    private void drawNode(Pen pen, int number) {
        Diagram.Node node = diagram.nodes().get(number);
        Rectangle2D room = layout.boxes().get(number);
        Shape box = Pen.box(room.getCenterX(), room.getCenterY(), room.getWidth(), room.getHeight());
        Swatch state = node.marked() ? CURRENT_STATE : STATE;
        Swatch fill =
                model.model() instanceof UpdateGraph graph ? Swatch.of(model.values(), graph.value(number)) : state;
        pen.fill(box, fill.colour());
        if (node.marked()) {
            pen.mark(box);
        } else if (node.open()) {
            pen.dash(box, Pen.INK, 1.4);
        } else {
            pen.stroke(box, Pen.MUTED, 1.2);
        }
        drawLines(pen, node.lines(), room, fill.ink());
        if (node.wrong()) {
            pen.cross(room.getMaxX(), room.getMinY(), 6);
        }
    }

    private static void drawLines(Pen pen, List<String> lines, Rectangle2D room, Color colour) {
        for (int i = 0; i < lines.size(); i++) {
            pen.text(lines.get(i), FONT_SIZE, colour)
                    .centred(room.getCenterX(), room.getCenterY() + (i - (lines.size() - 1) / 2.0) * LINE_HEIGHT);
        }
    }

    /** The actions' colours in one row about the origin, scaled down if it is too long. */
    private void drawKey(Pen centre, int room) {
        List<String> key = diagram.key();
        double[] widths = key.stream()
                .mapToDouble(
                        name -> KEY_LINE + centre.text(name, FONT_SIZE, Pen.INK).width() + KEY_GAP)
                .toArray();
        double total = DoubleStream.of(widths).sum();
        Pen pen = centre.scaled(Math.min(1, room / total)).at((KEY_GAP - total) / 2, 0);
        for (int action = 0; action < key.size(); action++) {
            pen.line(0, 0, KEY_LINE - 6, 0, Palette.colour(action), 3);
            pen.text(key.get(action), FONT_SIZE, Pen.INK).from(KEY_LINE, 0);
            pen = pen.at(widths[action], 0);
        }
    }
}
