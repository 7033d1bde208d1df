package org.wander.learn.diversity;

import java.util.stream.IntStream;
import org.wander.learn.Trace;

/** The ticks at the end of the trace that all take the same action. */
final class Run {
    /** A period is believed when this many readings repeat earlier ones. */
    static final int STRETCH = 48;

    /** A stretch that only roughly repeats must be longer, or chance would pass for noise. */
    private static final int SHORTEST_ROUGH_STRETCH = 4 * STRETCH;

    private static final double MISMATCHES_FROM_ANY_NOISE = 0.25;

    private final Trace trace;
    private int ticksSeen;
    private int length;

    Run(Trace trace) {
        this.trace = trace;
    }

    void catchUp() {
        for (; ticksSeen < trace.length(); ticksSeen++) {
            boolean isRepeat = ticksSeen > 0 && trace.action(ticksSeen) == trace.action(ticksSeen - 1);
            length = isRepeat && !trace.breaksBefore(ticksSeen) ? length + 1 : 1;
        }
    }

    int action() {
        return trace.action(ticksSeen - 1);
    }

    int length() {
        return length;
    }

    /** Whether every sensor has fallen into a cycle, allowing for this noise or for some that has not been noticed. */
    boolean isPeriodic(Noise noise) {
        return isPeriodic(STRETCH, 2 * noise.rate())
                || isPeriodic(Math.max(SHORTEST_ROUGH_STRETCH, 2 * length / 3), MISMATCHES_FROM_ANY_NOISE);
    }

    private boolean isPeriodic(int stretch, double mismatchShare) {
        int allowedMismatches = (int) Math.ceil(mismatchShare * stretch);
        return IntStream.range(0, trace.sensorCount()).allMatch(sensor -> IntStream.rangeClosed(1, length - stretch)
                .anyMatch(period -> repeats(sensor, period, stretch, allowedMismatches)));
    }

    private boolean repeats(int sensor, int period, int stretch, int allowedMismatches) {
        int mismatches = 0;
        for (int tick = trace.length() - stretch; tick < trace.length() && mismatches <= allowedMismatches; tick++) {
            mismatches += trace.value(tick, sensor) == trace.value(tick - period, sensor) ? 0 : 1;
        }
        return mismatches <= allowedMismatches;
    }
}
