package org.wander.learn.counters;

import it.unimi.dsi.fastutil.ints.IntSortedSet;

/** A decision tree on the counts, which says what one action reads in one control state. */
sealed interface Guard {
    /** The bits that it takes to state the tree, and the readings given the tree. */
    double bits();

    /** The ticks whose reading it gets wrong. */
    int errors();

    record Leaf(int symbol, double bits, int errors) implements Guard {}

    /** The threshold lies above the highest count that was seen on one side, and at or below the lowest on the other. */
    record Split(int counter, int highestBelow, int lowestAbove, Guard below, Guard above, double bits)
            implements Guard {
        /** Those of some thresholds that would do for this split. */
        IntSortedSet within(IntSortedSet thresholds) {
            return thresholds.subSet(highestBelow + 1, lowestAbove + 1);
        }

        @Override
        public int errors() {
            return below.errors() + above.errors();
        }
    }
}
