package org.wander.learn.states;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import org.wander.learn.Trace;

/** The ticks taken in so far, each as a symbol: one number for an action together with the whole reading after it. */
final class History {
    private final Trace trace;
    private final IntArrayList symbols = new IntArrayList();
    private final Long2IntOpenHashMap symbolOfPair = new Long2IntOpenHashMap();
    private final IntArrayList actions = new IntArrayList();
    private final IntArrayList readings = new IntArrayList();
    private final org.wander.model.Interner<IntArrayList> values = new org.wander.model.Interner<>();
    private final IntArrayList readingOfTraceId = new IntArrayList();

    History(Trace trace) {
        this.trace = trace;
    }

    boolean isBehind() {
        return length() < trace.length();
    }

    /** Takes in the trace's next tick. */
    void advance() {
        int tick = length();
        int id = trace.readingId(tick);
        if (id == readingOfTraceId.size()) {
            int[] reading = new int[trace.sensorCount()];
            java.util.Arrays.setAll(reading, sensor -> trace.valueIn(id, sensor));
            readingOfTraceId.add(values.id(IntArrayList.wrap(reading)));
        }
        symbols.add(intern(trace.action(tick), readingOfTraceId.getInt(id)));
    }

    /** The symbol of an action and a reading that need not be in the trace. */
    int intern(int action, int[] reading) {
        return intern(action, values.id(new IntArrayList(reading)));
    }

    private int intern(int action, int reading) {
        int symbol = symbolOfPair.computeIfAbsent((long) reading * actionCount() + action, pair -> actions.size());
        if (symbol == actions.size()) {
            actions.add(action);
            readings.add(reading);
        }
        return symbol;
    }

    int length() {
        return symbols.size();
    }

    int actionCount() {
        return trace.actionCount();
    }

    int sensorCount() {
        return trace.sensorCount();
    }

    int symbolCount() {
        return actions.size();
    }

    int readingCount() {
        return values.size();
    }

    int symbol(int tick) {
        return symbols.getInt(tick);
    }

    int action(int tick) {
        return trace.action(tick);
    }

    boolean breaksBefore(int tick) {
        return trace.breaksBefore(tick);
    }

    /** Whether the tick reads as the one before it did, as it would if its action had been skipped. */
    boolean repeatsReading(int tick) {
        return tick > 0 && trace.readingId(tick) == trace.readingId(tick - 1);
    }

    IntArrayList actions(int from, int to) {
        IntArrayList taken = new IntArrayList(to - from);
        for (int tick = from; tick < to; tick++) {
            taken.add(action(tick));
        }
        return taken;
    }

    /** Whether the same symbols followed two moments for some ticks, with no break. */
    boolean isRepeated(int first, int second, int length) {
        for (int i = 0; i < length; i++) {
            if (symbol(first + i) != symbol(second + i) || breaksBefore(second + i + 1)) {
                return false;
            }
        }
        return true;
    }

    long work;
    private int horizon = 20;

    /** How far runs are compared. */
    int horizon() {
        return horizon;
    }

    void widenHorizon(int length) {
        horizon = Math.max(horizon, length + 2);
    }

    int actionOf(int symbol) {
        return actions.getInt(symbol);
    }

    int readingOf(int symbol) {
        return readings.getInt(symbol);
    }

    int valueOf(int symbol, int sensor) {
        return values.items().get(readingOf(symbol)).getInt(sensor);
    }
}
