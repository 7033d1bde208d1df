package org.wander.learn.structure;

import java.util.BitSet;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.model.MealyMachine;

/**
 * Says when a controller is worth trying. A wrong split is soon found out, and a wrong controller is not, so it waits for
 * the whole to show that it cannot hold the values: by taking them for noise, or by growing without end.
 */
final class ControllerSigns {
    private static final int WAIT_PER_ACTION = 1800;
    private static final int LONGEST_WAIT_PER_ACTION = 10_000;
    private static final int LOOKS_TO_END_WAIT = 4;

    /** A whole that needs more moves than both of these for what it has found is closing in. */
    private static final int MOVES_PER_TRANSITION = 20;

    private static final int MOVES_PER_STATE = 200;

    private final Trace trace;
    private final TraceLearner whole;
    private BitSet lastMoved = new BitSet();
    private int agreeingLooks;
    private long largestWhole;

    ControllerSigns(Trace trace, TraceLearner whole) {
        this.trace = trace;
        this.whole = whole;
    }

    void noteSize() {
        largestWhole = Math.max(largestWhole, whole.model().size());
    }

    /** Takes the values that seem to be moved, at this look. */
    void note(BitSet moved) {
        agreeingLooks = moved.equals(lastMoved) ? agreeingLooks + 1 : 1;
        lastMoved = moved;
    }

    boolean areRepeated() {
        return agreeingLooks > 1;
    }

    boolean areWorthATry() {
        int movesPerAction = trace.length() / trace.actionCount();
        boolean hasWaited =
                movesPerAction >= WAIT_PER_ACTION || (agreeingLooks >= LOOKS_TO_END_WAIT && !lastMoved.isEmpty());
        boolean isGrowing =
                trace.length() < largestWhole * Math.max(MOVES_PER_STATE, MOVES_PER_TRANSITION * trace.actionCount());
        boolean isLost =
                whole.expectsFaults() ? hasWaited || whole.model() instanceof MealyMachine : hasWaited && isGrowing;
        return isLost || movesPerAction >= LONGEST_WAIT_PER_ACTION;
    }
}
