package org.wander.gui.draw;

import java.awt.Graphics2D;

/** A picture of one moment. It is drawn on another thread while the run goes on, so it must hold its own copy of it. */
@FunctionalInterface
public interface Drawing {
    /** Draws on white, from (0, 0) to (width, height). It may be called again at another size. */
    void draw(Graphics2D graphics, int width, int height);

    /** A line that says how to read the picture. */
    default String caption() {
        return "";
    }
}
