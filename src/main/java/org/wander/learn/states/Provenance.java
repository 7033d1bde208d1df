package org.wander.learn.states;

import org.jspecify.annotations.Nullable;

/** What a moment's label rests on. */
final class Provenance {
    /** Where readings can be wrong, a second wrong one within this many ticks means that the robot is lost. */
    private static final int LOST_WITHIN = 6;

    private final Labelling labelling;

    Provenance(Labelling labelling) {
        this.labelling = labelling;
    }

    /** The arrival that gives the moment its label. */
    @Nullable
    Arrival reason(int moment) {
        Arrival edge = labelling.edgeTaken(moment);
        if (edge != null
                && edge.target != null
                && (edge.symbol == labelling.history.symbol(moment - 1) || isExcused(moment))) {
            return edge;
        }
        Arrival landmark = labelling.landmark(moment);
        return landmark != null && landmark.target != null ? landmark : null;
    }

    /** Whether a dissenting reading passes for noise. One that repeats the last may be a skipped action instead. */
    private boolean isExcused(int moment) {
        boolean excused = labelling.quorum > 1 && !labelling.history.repeatsReading(moment - 1);
        for (int earlier = moment - 1; excused && earlier > Math.max(0, moment - LOST_WITHIN); earlier--) {
            excused = labelling.edge(earlier) != null;
        }
        return excused;
    }

    /** The moment reached by going back along founding edges, as far as a landmark. */
    int foundation(int moment) {
        int at = moment;
        while (labelling.landmark(at) == null && isFounded(at)) {
            at--;
        }
        return at;
    }

    private boolean isFounded(int moment) {
        Arrival edge = labelling.edge(moment);
        return edge != null && edge.isFounder();
    }

    /** Whether the moment's label rests on no guessed edge. */
    boolean isCertain(int moment) {
        return labelling.landmark(foundation(moment)) != null;
    }

    /** The number of ticks before two moments for which the robot took the same edges. */
    int sharedPast(int first, int second) {
        int length = 0;
        while (labelling.edge(first - length) != null
                && labelling.edge(first - length) == labelling.edge(second - length)) {
            length++;
        }
        labelling.history.charge(6L * (length + 1));
        return length;
    }
}
