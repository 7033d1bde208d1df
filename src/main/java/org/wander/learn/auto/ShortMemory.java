package org.wander.learn.auto;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import org.wander.learn.Trace;

/**
 * Whether the last tick helps to guess the next reading. In a world with few states it nearly always does, and in one
 * that shuffles many values about it does not.
 */
final class ShortMemory {
    private static final double HELPFUL_NATS_PER_TICK = 0.02;

    /** Each context starts out guessing as the baseline does, with the weight of this many readings. */
    private static final double PRIOR_READINGS = 8;

    private final Trace trace;
    private final Long2IntOpenHashMap timesMet = new Long2IntOpenHashMap();
    private final Long2IntOpenHashMap timesRead = new Long2IntOpenHashMap();
    private double natsSaved;

    ShortMemory(Trace trace) {
        this.trace = trace;
    }

    boolean helps() {
        return natsSaved > HELPFUL_NATS_PER_TICK * trace.length();
    }

    /** Counts a tick that the baseline has not counted yet. The first sensor stands for them all. */
    void count(int tick, Baseline baseline) {
        if (tick == 0) {
            return;
        }
        long actions = trace.actionCount();
        long context = (trace.value(tick - 1, 0) * actions + trace.action(tick - 1)) * actions + trace.action(tick);
        int met = timesMet.addTo(context, 1);
        int read = timesRead.addTo((context << Integer.SIZE) ^ trace.value(tick, 0), 1);
        double guess = baseline.chanceOf(tick, 0);
        natsSaved += StrictMath.log((read + PRIOR_READINGS * guess) / (met + PRIOR_READINGS) / guess);
    }
}
