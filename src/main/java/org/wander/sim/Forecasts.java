package org.wander.sim;

import static org.wander.model.Model.UNKNOWN;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/**
 * Counts the single sensor values that a model foretold, beside those that are foretold by chance: by the value that the
 * action has given most often so far. Where the model has no opinion it guesses that way too.
 */
final class Forecasts {
    /** A sensor whose values never repeat must not fill the memory. */
    private static final int MOST_VALUES = 100;

    private final double keptPerTick;
    private final Map<Long, Habit> habits = new TreeMap<>();
    private double values;
    private double byModel;
    private double byChance;

    /** What one sensor has read after one action. */
    private static final class Habit {
        private final Map<Integer, Long> counts = new TreeMap<>();
        private int usual = UNKNOWN;

        void add(int value, long times) {
            if (counts.size() < MOST_VALUES || counts.containsKey(value)) {
                long lead = counts.merge(value, times, Long::sum) - counts.getOrDefault(usual, 0L);
                usual = lead > 0 || (lead == 0 && value < usual) ? value : usual;
            }
        }
    }

    /** Earlier ticks fade by this factor at each new one. */
    Forecasts(double keptPerTick) {
        this.keptPerTick = keptPerTick;
    }

    /** Values that the world leaves to chance are unknown in the reading, and do not count. */
    void add(int action, int[] predicted, int[] reading) {
        values *= keptPerTick;
        byModel *= keptPerTick;
        byChance *= keptPerTick;
        for (int sensor = 0; sensor < reading.length; sensor++) {
            if (reading[sensor] != UNKNOWN) {
                Habit habit = habits.computeIfAbsent((long) action * reading.length + sensor, key -> new Habit());
                values++;
                byModel += (predicted[sensor] == UNKNOWN ? habit.usual : predicted[sensor]) == reading[sensor] ? 1 : 0;
                byChance += habit.usual == reading[sensor] ? 1 : 0;
                habit.add(reading[sensor], 1);
            }
        }
    }

    double byModel() {
        return byModel / values;
    }

    double byChance() {
        return byChance / values;
    }

    void save(DataOutput out) throws IOException {
        out.writeDouble(values);
        out.writeDouble(byModel);
        out.writeDouble(byChance);
        out.writeInt(
                habits.values().stream().mapToInt(habit -> habit.counts.size()).sum());
        for (Map.Entry<Long, Habit> habit : habits.entrySet()) {
            for (Map.Entry<Integer, Long> count : habit.getValue().counts.entrySet()) {
                out.writeLong(habit.getKey());
                out.writeInt(count.getKey());
                out.writeLong(count.getValue());
            }
        }
    }

    void restore(DataInputStream in) throws IOException {
        values = in.readDouble();
        byModel = in.readDouble();
        byChance = in.readDouble();
        for (int left = in.readInt(); left > 0; left--) {
            habits.computeIfAbsent(in.readLong(), key -> new Habit()).add(in.readInt(), in.readLong());
        }
    }
}
