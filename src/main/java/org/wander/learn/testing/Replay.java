package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.wander.learn.Hindcast;
import org.wander.learn.Trace;
import org.wander.model.Model;

/**
 * Makes again the moves that led to a reading which the model cannot account for. A learner may set old ticks aside, as
 * it must when a world changes, but they may as well have shown a rare behaviour.
 */
final class Replay implements Level {
    private static final int MAX_MOVES = 5000;

    private final Trace trace;
    private final BooleanSupplier hasFaults;
    private boolean isDone;

    /** Where there are faults, no model accounts for every reading. */
    Replay(Trace trace, BooleanSupplier hasFaults) {
        this.hasFaults = hasFaults;
        this.trace = trace;
    }

    @Override
    public IntList nextTest(Model here) {
        int end = (isDone || hasFaults.getAsBoolean()) ? 0 : Hindcast.explainedFrom(here, trace);
        isDone = true;
        int last = end == 0 ? 0 : Math.min(trace.length(), end + 1);
        return IntArrayList.toList(
                IntStream.range(Math.max(0, last - MAX_MOVES), last).map(trace::action));
    }

    @Override
    public void abandon(int movesUnmade) {
        isDone = false;
    }

    @Override
    public String quarry() {
        return "a rare behaviour, by repeating the moves before a miss";
    }

    @Override
    public long movesLeft() {
        return 0;
    }

    @Override
    public boolean counts() {
        return true;
    }

    @Override
    public boolean suitsAnyCopy() {
        return false;
    }
}
