package org.wander.learn.portfolio;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import org.wander.learn.Trace;

/** What can be guessed with no model at all: how often each action has been followed by each value of each sensor. */
final class Baseline {
    private final Trace trace;
    private final int[] timesTaken;
    private final Long2IntOpenHashMap timesRead = new Long2IntOpenHashMap();

    Baseline(Trace trace) {
        this.trace = trace;
        this.timesTaken = new int[trace.actionCount()];
    }

    /** The chance of the value that the sensor read at a tick that has not been counted yet. */
    double chanceOf(int tick, int sensor) {
        return (timesRead.get(key(tick, sensor)) + 0.5) / (timesTaken[trace.action(tick)] + 1.5);
    }

    void count(int tick) {
        timesTaken[trace.action(tick)]++;
        for (int sensor = 0; sensor < trace.sensorCount(); sensor++) {
            timesRead.addTo(key(tick, sensor), 1);
        }
    }

    private long key(int tick, int sensor) {
        long place = (long) trace.action(tick) * trace.sensorCount() + sensor;
        return (place << Integer.SIZE) | trace.value(tick, sensor);
    }
}
