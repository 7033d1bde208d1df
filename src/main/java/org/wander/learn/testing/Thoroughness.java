package org.wander.learn.testing;

import java.util.Locale;

/** How much testing a model must pass. */
public enum Thoroughness {
    LIGHT(0, 16, 200, 0.25),
    NORMAL(1, 64, 1000, 1),
    DEEP(2, 256, 10_000, 4);

    /** Every transition is followed by every word of this length. */
    final int furtherActions;
    /** The highest count that a loop must not hide. */
    final int count;
    /** The longest period of an alarm that must not go unheard. */
    final int period;
    /** The multiple of the usual moves for the levels that have a budget. */
    final double effort;

    Thoroughness(int furtherActions, int count, int period, double effort) {
        this.furtherActions = furtherActions;
        this.count = count;
        this.period = period;
        this.effort = effort;
    }

    /** The name in scenario files. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The fewest moves for which any model is tested. */
    public int period() {
        return period;
    }
}
