package org.wander.learn;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenCustomHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.Costs;
import org.wander.model.MealyMachine;

/** Everything that a robot has done and sensed. Ticks count from 0; each is an action and the reading after it. */
public final class Trace {
    private static final int MAX_TICKS = 8_000_000;
    private static final long MAX_TABLE_BYTES = 48_000_000;
    private static final int BYTES_PER_TABLE_ENTRY = 64;

    private final int actionCount;
    private final int sensorCount;
    private final Costs costs;
    private final IntArrayList symbols = new IntArrayList();
    private final Long2IntOpenHashMap symbolOfPair = new Long2IntOpenHashMap();
    private final IntArrayList actionOfSymbol = new IntArrayList();
    private final IntArrayList readingOfSymbol = new IntArrayList();
    private final BitSet breaks = new BitSet();
    private final List<int[]> readings = new ArrayList<>();

    @SuppressWarnings("UndefinedEquals") // The strategy compares the arrays' contents.
    private final Object2IntOpenCustomHashMap<int[]> idOfReading =
            new Object2IntOpenCustomHashMap<>(IntArrays.HASH_STRATEGY);

    public Trace(int actionCount, int sensorCount) {
        this(actionCount, sensorCount, Costs.EVEN);
    }

    public Trace(int actionCount, int sensorCount, Costs costs) {
        this.costs = costs;
        this.actionCount = actionCount;
        this.sensorCount = sensorCount;
    }

    public void add(int action, int[] reading) {
        symbols.add(symbolOf(action, reading));
    }

    /** One number for an action together with the whole reading after it. They count from 0 as they first appear. */
    public int symbolOf(int action, int[] reading) {
        int id = idOfReading.getOrDefault(reading, readings.size());
        if (id == readings.size()) {
            int[] copy = reading.clone();
            readings.add(copy);
            idOfReading.put(copy, id);
        }
        return symbolOf(action, id);
    }

    public int symbolOf(int action, int id) {
        int symbol = symbolOfPair.getOrDefault((long) id * actionCount + action, symbolCount());
        if (symbol == symbolCount()) {
            symbolOfPair.put((long) id * actionCount + action, symbol);
            actionOfSymbol.add(action);
            readingOfSymbol.add(id);
        }
        return symbol;
    }

    public int symbol(int tick) {
        return symbols.getInt(tick);
    }

    public int symbolCount() {
        return actionOfSymbol.size();
    }

    public int actionOf(int symbol) {
        return actionOfSymbol.getInt(symbol);
    }

    public int readingOf(int symbol) {
        return readingOfSymbol.getInt(symbol);
    }

    /** The machine whose transitions, by state and then action, have these targets and symbols. Any may be UNKNOWN. */
    public MealyMachine machineOf(int[] targets, int[] edgeSymbols, int current) {
        int[] outputs = new int[targets.length * sensorCount];
        Arrays.setAll(outputs, i -> {
            int symbol = edgeSymbols[i / sensorCount];
            return symbol == UNKNOWN ? UNKNOWN : valueIn(readingOf(symbol), i % sensorCount);
        });
        return new MealyMachine(actionCount, sensorCount, targets, outputs, current);
    }

    /** Notes that the world may move to any state before the next tick. */
    public void addBreak() {
        breaks.set(length());
    }

    public int actionCount() {
        return actionCount;
    }

    public int sensorCount() {
        return sensorCount;
    }

    public Costs costs() {
        return costs;
    }

    /** An action drawn by chance, the cheaper ones more often. */
    public int randomAction(UniformRandomProvider random) {
        return costs.draw(actionCount, random);
    }

    public int length() {
        return symbols.size();
    }

    /** Whether the trace has used up its share of memory. */
    public boolean isFull() {
        long tableBytes = readings.size() * (BYTES_PER_TABLE_ENTRY + (long) Integer.BYTES * sensorCount);
        return length() >= MAX_TICKS || tableBytes >= MAX_TABLE_BYTES;
    }

    /** Whether there is a break just before this tick, which may be the one still to come. */
    public boolean breaksBefore(int tick) {
        return breaks.get(tick);
    }

    /** The tick after the last break, or 0. */
    public int startOfLastStretch() {
        return Math.max(0, breaks.length() - 1);
    }

    public int action(int tick) {
        return actionOf(symbol(tick));
    }

    /** The number of the tick's whole reading. Distinct readings are numbered from 0 as they first appear. */
    public int readingId(int tick) {
        return readingOf(symbol(tick));
    }

    public int distinctReadings() {
        return readings.size();
    }

    public int value(int tick, int sensor) {
        return valueIn(readingId(tick), sensor);
    }

    /** The tick's whole reading, which the caller must not change. */
    public int[] reading(int tick) {
        return readings.get(readingId(tick));
    }

    /** Whether some sensor read otherwise at the tick than a known prediction. */
    public boolean contradicts(int tick, int[] predicted) {
        int[] read = reading(tick);
        for (int sensor = 0; sensor < read.length; sensor++) {
            if (predicted[sensor] != UNKNOWN && predicted[sensor] != read[sensor]) {
                return true;
            }
        }
        return false;
    }

    public int valueIn(int readingId, int sensor) {
        return readings.get(readingId)[sensor];
    }
}
