package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.wander.learn.Trace;
import org.wander.model.Interner;
import org.wander.model.MealyMachine;

/**
 * A stretch of the trace, with each tick as a symbol: one number for an action together with the whole reading after it.
 * Moment t is just before tick t, so the present moment is {@link #now()}.
 */
final class History {
    private static final int FIRST_HORIZON = 20;

    private final Trace trace;
    private final int firstTick;
    private final IntArrayList symbols = new IntArrayList();
    private final Long2IntOpenHashMap symbolOfPair = new Long2IntOpenHashMap();
    private final IntArrayList actionOfSymbol = new IntArrayList();
    private final IntArrayList readingOfSymbol = new IntArrayList();
    private final Interner<IntArrayList> readings = new Interner<>();
    private final Int2IntOpenHashMap readingOfTraceId = new Int2IntOpenHashMap();
    private int horizon = FIRST_HORIZON;
    private long work;

    History(Trace trace, int firstTick) {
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

    boolean isFull() {
        return trace.isFull();
    }

    /** Takes in the trace's next tick. */
    void advance() {
        int id = trace.readingId(firstTick + now());
        if (!readingOfTraceId.containsKey(id)) {
            readingOfTraceId.put(id, readingId(sensor -> trace.valueIn(id, sensor)));
        }
        symbols.add(symbolOf(action(now()), readingOfTraceId.get(id)));
    }

    /** The symbol of an edge of a fully known model, which need not be in the trace. */
    int symbolOf(MealyMachine model, int state, int action) {
        return symbolOf(action, readingId(sensor -> model.output(state, action, sensor)));
    }

    /** The machine whose edges, by state and then action, have these targets and symbols. Either may be UNKNOWN. */
    MealyMachine machineOf(int[] targets, int[] edgeSymbols, int current) {
        int sensors = sensorCount();
        int[] outputs = new int[targets.length * sensors];
        for (int edge = 0; edge < targets.length; edge++) {
            int symbol = edgeSymbols[edge];
            for (int sensor = 0; sensor < sensors; sensor++) {
                outputs[edge * sensors + sensor] = symbol == UNKNOWN ? UNKNOWN : valueOf(symbol, sensor);
            }
        }
        return new MealyMachine(actionCount(), sensors, targets, outputs, current);
    }

    private int readingId(IntUnaryOperator valueOfSensor) {
        return readings.id(IntArrayList.toList(IntStream.range(0, sensorCount()).map(valueOfSensor)));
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

    /** Whether the tick reads as the one before it did, as it would if its action had been skipped. */
    boolean repeatsReading(int tick) {
        return tick > 0 && readingOf(symbol(tick)) == readingOf(symbol(tick - 1));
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
