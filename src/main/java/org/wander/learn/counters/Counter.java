package org.wander.learn.counters;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * A count that each edge of a control machine adds to, takes from, clears or fills. It stays between 0 and its cap.
 *
 * @param steps by edge; never changed
 * @param atCap what reaching the cap does: {@link #STAYS}, {@link #WRAPS}, or wraps and leads to this control state
 */
@SuppressWarnings("ArrayRecordComponent") // Tables are shared and compared by identity, as the search makes millions.
record Counter(int[] steps, int cap, int atCap) {
    static final int STAYS = -2;
    static final int WRAPS = -1;

    static final int MAX_CAP = 4095;
    static final int CLEAR = -MAX_CAP;
    static final int FILL = MAX_CAP;
    /** The steps of most counters, and those that are tried when these will not do. */
    static final IntList USUAL_STEPS = IntList.of(0, 1, CLEAR, -1);

    static final IntList RARE_STEPS = IntList.of(2, 3, 4, 5, 10, -2, -3, -5, FILL);

    static Counter idle(int edges) {
        return new Counter(new int[edges], MAX_CAP, STAYS);
    }

    int after(int count, int edge) {
        int sum = count + steps[edge];
        return sum < cap ? Math.max(0, sum) : atCap == STAYS ? cap : 0;
    }

    /** The control state after the edge, which by itself leads to {@code target}. */
    int stateAfter(int count, int edge, int target) {
        return movesControl() && count + steps[edge] >= cap ? atCap : target;
    }

    boolean movesControl() {
        return atCap >= 0;
    }

    /** Whether it ever counts down, so that the counts beyond its last threshold still differ. */
    boolean countsDown() {
        return Arrays.stream(steps).anyMatch(step -> step < 0 && step != CLEAR);
    }

    /** The counter with another step on some edges. */
    Counter with(IntPredicate edges, int step) {
        int[] changed = steps.clone();
        for (int edge = 0; edge < changed.length; edge++) {
            changed[edge] = edges.test(edge) ? step : changed[edge];
        }
        return new Counter(changed, cap, atCap);
    }

    Counter withCap(int newCap, int newAtCap) {
        return new Counter(steps, newCap, newAtCap);
    }

    /** A different bit for each step, the lowest for none. */
    int stepBit(int edge) {
        int usual = USUAL_STEPS.indexOf(steps[edge]);
        return 1 << (usual >= 0 ? usual : USUAL_STEPS.size() + RARE_STEPS.indexOf(steps[edge]));
    }

    boolean isLike(Counter other) {
        return cap == other.cap && atCap == other.atCap && Arrays.equals(steps, other.steps);
    }
}
