package org.wander.gui.worlds;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import org.wander.gui.draw.Pen;

/** What appears in the pictures of several worlds. */
final class Props {
    static final Color CASING = new Color(0x2B3038);

    private static final Color EYE = new Color(0x7FE3FF);
    private static final Color KEY = new Color(0x4B535F);

    private Props() {}

    /** The robot from above, 40 across, at the origin and facing up. */
    static void robot(Pen pen) {
        Shape nose = Pen.polygon(0, -25, 9, -14, -9, -14);
        pen.stroke(nose, Color.WHITE, 3);
        pen.fill(nose, Pen.VIOLET);
        pen.fill(Pen.box(0, 5, 42, 22), Pen.INK);
        Shape body = Pen.disc(0, 4, 16);
        pen.fill(body, Color.WHITE);
        pen.stroke(body, Pen.INK, 2.5);
        pen.fill(Pen.box(0, -1, 20, 9), CASING);
        for (int side = -1; side <= 1; side += 2) {
            pen.fill(Pen.disc(side * 5, -1, 2.5), EYE);
        }
        pen.line(-4, 11, 4, 11, Pen.MUTED, 2);
    }

    /** A button on a {@link #CASING}, which is lit when it has just been pressed. */
    static void button(Pen pen, Shape shape, String label, boolean pressed) {
        Rectangle2D room = shape.getBounds2D();
        pen.fill(shape, pressed ? Color.WHITE : KEY);
        pen.text(label, 15, pressed ? Pen.INK : Color.WHITE)
                .within(room.getWidth() - 8)
                .centred(room.getCenterX(), room.getCenterY());
    }
}
