package org.wander.sim;

import java.util.Locale;

/** What testing says of a robot's model, whatever stopped the robot. */
public enum Trust {
    /** It has yet to pass its tests. */
    UNFINISHED,
    PASSED,
    /** An earlier model had passed and then failed, and no later one has passed. */
    REFUTED;

    /** The name in files. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
