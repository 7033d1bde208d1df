package org.wander.gui.draw;

/** A world that offers its own picture to {@code wander watch}. */
public interface Drawable {
    /** The world as it is now. This is called between ticks, on the thread that steps the world, and must not alter it. */
    Drawing drawing();
}
