package org.wander.learn.angluin;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.wander.model.Interner;
import org.wander.model.MealyMachine;

/** Numbers whole readings, so that a table can treat a world with several sensors as having one. */
public final class Readings {
    private final int sensorCount;
    private final Interner<IntArrayList> severalValues = new Interner<>();

    public Readings(int sensorCount) {
        this.sensorCount = sensorCount;
    }

    public int numberOf(int[] reading) {
        return sensorCount == 1 ? reading[0] : severalValues.id(new IntArrayList(reading));
    }

    /** A machine in its state 0, given each transition's target and the number of its reading. */
    MealyMachine machine(int actionCount, int[] targets, int[] readings) {
        if (sensorCount == 1) {
            return new MealyMachine(actionCount, sensorCount, targets, readings, 0);
        }
        int[] outputs = new int[readings.length * sensorCount];
        Arrays.setAll(
                outputs,
                i -> severalValues.items().get(readings[i / sensorCount]).getInt(i % sensorCount));
        return new MealyMachine(actionCount, sensorCount, targets, outputs, 0);
    }
}
