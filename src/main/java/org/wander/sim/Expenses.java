package org.wander.sim;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.wander.model.Costs;

/**
 * What a robot's ticks have come to.
 *
 * @param rounds the steps in which one or more copies of the world acted
 * @param cost the sum of the actions' prices
 * @param resets how many of the actions were the world's reset
 */
public record Expenses(long rounds, long cost, long resets) {
    /** Those of a robot with one world, no reset and no prices. */
    public static Expenses plain(long ticks) {
        return new Expenses(ticks, ticks, 0);
    }

    /** Counts them as they come. */
    static final class Meter {
        private final Costs costs;
        private final int actionCount;

        // Each is how far the figure is from the plain one.
        private long helperMoves;
        private long surcharge;
        private long resets;

        Meter(Costs costs, int actionCount) {
            this.costs = costs;
            this.actionCount = actionCount;
        }

        void count(int move) {
            int action = move < actionCount ? move : move % actionCount;
            helperMoves += move < actionCount ? 0 : 1;
            surcharge += costs.of(action) - 1;
            resets += action == costs.reset() ? 1 : 0;
        }

        Expenses after(long ticks) {
            return new Expenses(ticks - helperMoves, ticks + surcharge, resets);
        }

        void save(DataOutput out) throws IOException {
            out.writeLong(helperMoves);
            out.writeLong(surcharge);
            out.writeLong(resets);
        }

        void restore(DataInput in) throws IOException {
            helperMoves = in.readLong();
            surcharge = in.readLong();
            resets = in.readLong();
        }
    }
}
