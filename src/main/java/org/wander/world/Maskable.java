package org.wander.world;

/** A world that masks its answers before it numbers them, so that those which never repeat do not pile up. */
public interface Maskable {
    /** Call it before the first action. */
    void mask(Mask mask);
}
