package org.wander.learn.counters;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import org.wander.learn.Trace;

/**
 * The trace as symbols, each an action with the whole reading after it. Symbols keep their numbers as the trace grows,
 * so a machine that was fitted earlier still makes sense.
 */
final class Sample {
    /** Of a longer trace, only the end is used. */
    static final int MAX_TICKS = 40_000;

    final Trace trace;

    private final Long2IntOpenHashMap symbolOfPair = new Long2IntOpenHashMap();
    private final IntArrayList actionOfSymbol = new IntArrayList();
    private final IntArrayList readingOfSymbol = new IntArrayList();
    private int firstTick;
    private int[] symbols = {};
    private long work;

    Sample(Trace trace) {
        this.trace = trace;
    }

    void catchUp() {
        firstTick = Math.max(0, trace.length() - MAX_TICKS);
        symbols = new int[trace.length() - firstTick];
        for (int i = 0; i < symbols.length; i++) {
            int action = trace.action(firstTick + i);
            int reading = trace.readingId(firstTick + i);
            long pair = (long) reading * actionCount() + action;
            if (!symbolOfPair.containsKey(pair)) {
                symbolOfPair.put(pair, symbolCount());
                actionOfSymbol.add(action);
                readingOfSymbol.add(reading);
            }
            symbols[i] = symbolOfPair.get(pair);
        }
    }

    /** Counts computing done on the sample, in steps of very roughly ten nanoseconds. */
    void charge(long steps) {
        work += steps;
    }

    long work() {
        return work;
    }

    int firstTick() {
        return firstTick;
    }

    /** The symbol of each tick from the first. The caller must not change it. */
    int[] symbols() {
        return symbols;
    }

    int symbolCount() {
        return actionOfSymbol.size();
    }

    int actionCount() {
        return trace.actionCount();
    }

    int actionOf(int symbol) {
        return actionOfSymbol.getInt(symbol);
    }

    int readingOf(int symbol) {
        return readingOfSymbol.getInt(symbol);
    }

    int valueOf(int symbol, int sensor) {
        return trace.valueIn(readingOfSymbol.getInt(symbol), sensor);
    }
}
