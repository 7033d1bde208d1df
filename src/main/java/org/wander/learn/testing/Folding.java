package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/**
 * How the states of a machine repeat one another, as they do along a counter. Of states that are alike, a sample is
 * tested.
 *
 * @param kind numbers the sets of states that are expected to behave alike, from 0
 * @param control the same for states that differ only in their counts
 * @param neighbours the states whose counts are one more or less
 * @param siblings the other states with the same counts
 */
public record Folding(
        IntUnaryOperator kind,
        IntUnaryOperator control,
        IntFunction<IntList> neighbours,
        IntFunction<IntList> siblings) {
    /** Every state is like no other. */
    public static final Folding NONE =
            new Folding(state -> state, state -> state, state -> IntList.of(), state -> IntList.of());

    boolean repeats() {
        return !equals(NONE);
    }
}
