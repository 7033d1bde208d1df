package org.wander.gui.draw;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;

/** A drawing on a stage of fixed size, which is scaled to the room that there is. The origin is the stage's centre. */
@FunctionalInterface
public interface Sketch extends Drawing {
    double WIDTH = 600;
    double HEIGHT = 400;

    void sketch(Pen pen);

    @Override
    default void draw(Graphics2D graphics, int width, int height) {
        sketch(new Pen(graphics).fitted(new Rectangle2D.Double(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT), width, height));
    }
}
