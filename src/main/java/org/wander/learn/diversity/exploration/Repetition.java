package org.wander.learn.diversity.exploration;

import java.util.stream.IntStream;
import org.wander.learn.Cycles;
import org.wander.learn.Trace;
import org.wander.learn.diversity.inference.NoiseAssumption;

/** The ticks at the end of the trace that all take the same action. */
final class Repetition {
    /** A period is believed when this many readings repeat earlier ones. */
    static final int STRETCH = 48;

    /** A stretch that only roughly repeats must be longer, or chance would pass for noise. */
    private static final int SHORTEST_ROUGH_STRETCH = 4 * STRETCH;

    private static final double MISMATCHES_FROM_ANY_NOISE = 0.25;

    private final Trace trace;
    private int ticksSeen;
    private int length;

    Repetition(Trace trace) {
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
    boolean isPeriodic(NoiseAssumption noise) {
        return isPeriodic(STRETCH, 2 * noise.rate())
                || isPeriodic(Math.max(SHORTEST_ROUGH_STRETCH, 2 * length / 3), MISMATCHES_FROM_ANY_NOISE);
    }

    private boolean isPeriodic(int stretch, double mismatchShare) {
        int allowedMismatches = (int) Math.ceil(mismatchShare * stretch);
        return IntStream.range(0, trace.sensorCount())
                .allMatch(sensor -> Cycles.shortest(
                                tick -> trace.value(tick, sensor),
                                length - stretch,
                                trace.length() - stretch,
                                trace.length(),
                                allowedMismatches)
                        .isPresent());
    }
}
