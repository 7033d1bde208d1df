package org.wander.learn.signatures;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.wander.learn.Trace;
import org.wander.model.Costs;
import org.wander.model.MealyMachine;

/**
 * A stretch of the trace, with each tick as a symbol: one number for an action together with the whole reading after it.
 * Moment t is just before tick t, so the present moment is {@link #now()}.
 */
final class Stretch {
    private static final int FIRST_HORIZON = 20;

    private final Trace trace;
    private final int firstTick;
    private int now;
    private int horizon = FIRST_HORIZON;
    private long work;

    Stretch(Trace trace, int firstTick) {
        this.trace = trace;
        this.firstTick = firstTick;
    }

    /** The tick of the trace that is tick 0 here. */
    int firstTick() {
        return firstTick;
    }

    boolean isBehind() {
        return firstTick + now() < trace.length();
    }

    /** Takes in the trace's next tick. */
    void advance() {
        now++;
    }

    MealyMachine machineOf(int[] targets, int[] symbols, int current) {
        return trace.machineOf(targets, symbols, current);
    }

    int now() {
        return now;
    }

    int actionCount() {
        return trace.actionCount();
    }

    Costs costs() {
        return trace.costs();
    }

    int symbolCount() {
        return trace.symbolCount();
    }

    int readingCount() {
        return trace.distinctReadings();
    }

    int symbol(int tick) {
        return trace.symbol(firstTick + tick);
    }

    int action(int tick) {
        return trace.action(firstTick + tick);
    }

    /** The actions taken between two moments. */
    IntArrayList actions(int from, int to) {
        IntArrayList taken = new IntArrayList(to - from);
        for (int tick = from; tick < to; tick++) {
            taken.add(action(tick));
        }
        return taken;
    }

    boolean breaksBefore(int tick) {
        return trace.breaksBefore(firstTick + tick);
    }

    /** Whether the symbols that followed one moment, for some ticks, also followed another with no break. */
    boolean isRepeated(int first, int second, int length) {
        for (int i = 0; i < length; i++) {
            if (symbol(first + i) != symbol(second + i) || breaksBefore(second + i + 1)) {
                return false;
            }
        }
        return true;
    }

    int actionOf(int symbol) {
        return trace.actionOf(symbol);
    }

    int readingOf(int symbol) {
        return trace.readingOf(symbol);
    }

    /** The number of ticks over which runs are compared. */
    int horizon() {
        return horizon;
    }

    /** Makes sure that a difference at the end of so many ticks will be seen. */
    void widenHorizon(int length) {
        horizon = Math.max(horizon, length + 2);
    }

    /** Counts computing done on the history, in steps of roughly ten nanoseconds. */
    void charge(long steps) {
        work += steps;
    }

    long work() {
        return work;
    }

    int sensorCount() {
        return trace.sensorCount();
    }
}
