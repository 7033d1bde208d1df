package org.wander.learn.diversity.inference;

import org.wander.model.Model;

/** A <em>vote</em> sums up the readings of one value in an int: the value in the lead, and by how many readings. */
public final class Votes {
    /** The vote on a value that has not been read, or on which the readings are tied. */
    public static final int NONE = 0;

    private static final int LEAD_BITS = 3;
    private static final int MAX_LEAD = (1 << LEAD_BITS) - 1;

    private Votes() {}

    public static int of(int value) {
        return of(value, 1);
    }

    private static int of(int value, int lead) {
        return lead == 0 ? NONE : value << LEAD_BITS | Math.min(lead, MAX_LEAD);
    }

    public static int value(int vote) {
        return vote == NONE ? Model.UNKNOWN : vote >> LEAD_BITS;
    }

    static int lead(int vote) {
        return vote & MAX_LEAD;
    }

    static boolean disagree(int first, int second) {
        return first != NONE && second != NONE && first >> LEAD_BITS != second >> LEAD_BITS;
    }

    /** Pools two votes, as Boyer and Moore's majority count does. */
    static int merge(int first, int second) {
        int stronger = lead(first) >= lead(second) ? first : second;
        int lead = disagree(first, second) ? Math.abs(lead(first) - lead(second)) : lead(first) + lead(second);
        return of(value(stronger), lead);
    }
}
