package org.wander.learn.signatures;

import org.jspecify.annotations.Nullable;

/** What a moment's label rests on. */
final class Provenance {
    private final Labelling labelling;

    Provenance(Labelling labelling) {
        this.labelling = labelling;
    }

    /** The arrival that gives the moment its label. */
    @Nullable
    Arrival reason(int moment) {
        Arrival edge = labelling.edge(moment);
        if (edge != null && edge.target != null) {
            return edge;
        }
        Arrival landmark = labelling.landmark(moment);
        return landmark != null && landmark.target != null ? landmark : null;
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

    /** The moment after the guessed edge, on the way to this one, that was least often taken back and then least used. */
    int weakestGuess(int moment) {
        int weakest = moment;
        long least = Long.MAX_VALUE;
        for (int at = moment; at > moment - labelling.history.horizon() && labelling.landmark(at) == null; at--) {
            Arrival edge = labelling.edge(at);
            if (edge == null || edge.target == null) {
                break;
            }
            long strength = (long) edge.retractions << Integer.SIZE | edge.moments.size();
            if (!edge.isFounder() && strength < least) {
                least = strength;
                weakest = at;
            }
        }
        return weakest;
    }
}
