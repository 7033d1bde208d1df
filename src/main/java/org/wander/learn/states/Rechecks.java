package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Repeats the moves that led to an odd reading. A rare but real behaviour comes again, and noise does not. */
final class Rechecks {
    /** The range of the number of ticks that are repeated. */
    private static final int MIN_LENGTH = 3;

    private static final int MAX_LENGTH = 12;

    private final Labelling labelling;
    private final Routes routes;
    private final UniformRandomProvider random;
    private int oddMoment = UNKNOWN;
    private int length;
    /** The moment at which the last recheck ends. */
    private int due;

    Rechecks(Labelling labelling, Routes routes, UniformRandomProvider random) {
        this.labelling = labelling;
        this.routes = routes;
        this.random = random;
    }

    /** Notes that the last reading was odd. One that is believed at once needs no recheck. */
    void request() {
        oddMoment = labelling.quorum > 1 && oddMoment == UNKNOWN ? labelling.now() : oddMoment;
    }

    /** The actions of the recheck that has been requested, if there is one and it is within reach. */
    @Nullable
    IntArrayList plan(State current) {
        int end = oddMoment;
        oddMoment = UNKNOWN;
        if (end == UNKNOWN) {
            return null;
        }
        // A reading that came again is put to the very same test.
        length = end == due ? length : random.nextInt(MIN_LENGTH, MAX_LENGTH);
        int start = Math.max(0, end - length);
        State from = labelling.label(start);
        if (from == null || routes.nearest(current, from::equals) == null) {
            return null;
        }
        IntArrayList actions = routes.pathTo(from);
        actions.addAll(labelling.history.actions(start, end));
        due = labelling.now() + actions.size();
        return actions;
    }
}
