package org.wander.learn;

import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Finds where a sequence repeats itself. The sequence is a function of the position. */
public final class Cycles {
    private Cycles() {}

    /** Whether all but so many of the items between two positions equal those a period before. */
    public static boolean repeats(IntUnaryOperator sequence, int period, int from, int to, int allowedMismatches) {
        int mismatches = 0;
        for (int at = from; at < to && mismatches <= allowedMismatches; at++) {
            mismatches += sequence.applyAsInt(at) == sequence.applyAsInt(at - period) ? 0 : 1;
        }
        return mismatches <= allowedMismatches;
    }

    /** The shortest period, up to the longest, with which those items repeat earlier ones. */
    public static OptionalInt shortest(
            IntUnaryOperator sequence, int longest, int from, int to, int allowedMismatches) {
        return IntStream.rangeClosed(1, longest)
                .filter(period -> repeats(sequence, period, from, to, allowedMismatches))
                .findFirst();
    }

    /** Whether the items between two positions are laps of one cycle, of up to the longest period. */
    public static boolean isCycle(IntUnaryOperator sequence, int longest, int from, int to) {
        return IntStream.rangeClosed(1, longest).anyMatch(period -> repeats(sequence, period, from + period, to, 0));
    }
}
