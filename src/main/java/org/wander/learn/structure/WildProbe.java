package org.wander.learn.structure;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Cycles;
import org.wander.learn.Trace;

/** Repeats one action. A sensor of a finite world then falls into a cycle, and a clock or a coin does not. */
final class WildProbe {
    private static final int LONGEST = 400;
    private static final int CONFIRMATIONS = 40;

    /** Noise makes a cycle rough. */
    private static final double ROUGH_SHARE = 0.25;

    private final Trace trace;
    private final int start;
    private final int action;
    private final IntList suspects;

    WildProbe(Trace trace, IntList suspects, UniformRandomProvider random) {
        this.trace = trace;
        this.suspects = new IntArrayList(suspects);
        start = trace.length();
        action = trace.randomAction(random);
    }

    int action() {
        return action;
    }

    /** Takes in the latest tick, and says whether the probe is over. */
    boolean update() {
        int length = trace.length() - start;
        if (length % (CONFIRMATIONS / 2) == 0) {
            suspects.removeIf((int sensor) -> repeats(sensor, CONFIRMATIONS, 0)
                    || (length >= LONGEST && repeats(sensor, LONGEST / 2, ROUGH_SHARE)));
        }
        return suspects.isEmpty() || length >= LONGEST;
    }

    private boolean repeats(int sensor, int stretch, double mismatchShare) {
        return Cycles.shortest(
                        tick -> trace.value(tick, sensor),
                        trace.length() - start - stretch,
                        trace.length() - stretch,
                        trace.length(),
                        (int) (mismatchShare * stretch))
                .isPresent();
    }

    IntList wildSensors() {
        return suspects;
    }
}
