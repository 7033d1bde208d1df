package org.wander.learn.states;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import org.wander.learn.Trace;
import org.wander.model.Interner;

/**
 * The ticks taken in so far, each as a symbol: one number for an action together with the whole reading after it.
 * Moment t is just before tick t, so the present moment is {@link #now()}.
 */
final class History {
    private static final int FIRST_HORIZON = 20;

    private final Trace trace;
    private final IntArrayList symbols = new IntArrayList();
    private final Long2IntOpenHashMap symbolOfPair = new Long2IntOpenHashMap();
    private final IntArrayList actionOfSymbol = new IntArrayList();
    private final IntArrayList readingOfSymbol = new IntArrayList();
    private final Interner<IntArrayList> readings = new Interner<>();
    private final IntArrayList readingOfTraceId = new IntArrayList();
    private int horizon = FIRST_HORIZON;
    private long work;

    History(Trace trace) {
        this.trace = trace;
    }

    boolean isBehind() {
        return now() < trace.length();
    }

    /** Takes in the trace's next tick. */
    void advance() {
        int id = trace.readingId(now());
        if (id == readingOfTraceId.size()) {
            int[] reading = new int[trace.sensorCount()];
            Arrays.setAll(reading, sensor -> trace.valueIn(id, sensor));
            readingOfTraceId.add(readings.id(IntArrayList.wrap(reading)));
        }
        symbols.add(symbolOf(trace.action(now()), readingOfTraceId.getInt(id)));
    }

    /** The symbol of an action and a reading that need not be in the trace. */
    int symbolOf(int action, int[] reading) {
        return symbolOf(action, readings.id(new IntArrayList(reading)));
    }

    private int symbolOf(int action, int reading) {
        int symbol = symbolOfPair.getOrDefault((long) reading * actionCount() + action, symbolCount());
        if (symbol == symbolCount()) {
            symbolOfPair.put((long) reading * actionCount() + action, symbol);
            actionOfSymbol.add(action);
            readingOfSymbol.add(reading);
        }
        return symbol;
    }

    int now() {
        return symbols.size();
    }

    int actionCount() {
        return trace.actionCount();
    }

    int sensorCount() {
        return trace.sensorCount();
    }

    int symbolCount() {
        return actionOfSymbol.size();
    }

    int readingCount() {
        return readings.size();
    }

    int symbol(int tick) {
        return symbols.getInt(tick);
    }

    int action(int tick) {
        return trace.action(tick);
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
        return trace.breaksBefore(tick);
    }

    /** Whether the tick reads as the one before it did, as it would if its action had been skipped. */
    boolean repeatsReading(int tick) {
        return tick > 0 && trace.readingId(tick) == trace.readingId(tick - 1);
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
        return actionOfSymbol.getInt(symbol);
    }

    int readingOf(int symbol) {
        return readingOfSymbol.getInt(symbol);
    }

    int valueOf(int symbol, int sensor) {
        return readings.items().get(readingOf(symbol)).getInt(sensor);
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
}
