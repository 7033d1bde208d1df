package org.wander.learn;

import java.util.stream.IntStream;

/** Amounts of evidence. They come out the same on every platform, so that a seeded run does. */
public final class Bits {
    private static final double PER_NAT = 1 / StrictMath.log(2);
    private static final int MANTISSA_BITS = 52;
    private static final int INDEX_BITS = 10;
    private static final int FRACTION_BITS = MANTISSA_BITS - INDEX_BITS;
    private static final int STEPS = 1 << INDEX_BITS;
    private static final double[] LOGS = IntStream.rangeClosed(0, STEPS)
            .mapToDouble(step -> PER_NAT * StrictMath.log1p((double) step / STEPS))
            .toArray();

    private Bits() {}

    /** To six places, by a table. StrictMath would take most of a search's time. */
    public static double log2(double positive) {
        long raw = Double.doubleToRawLongBits(positive);
        int step = (int) (raw >>> FRACTION_BITS) & (STEPS - 1);
        double fraction = (double) (raw & ((1L << FRACTION_BITS) - 1)) / (1L << FRACTION_BITS);
        return Math.getExponent(positive) + LOGS[step] + fraction * (LOGS[step + 1] - LOGS[step]);
    }

    /** The surprise at something with this chance. */
    public static double of(double chance) {
        return -log2(chance);
    }

    /** What it takes to pick out one of so many. */
    public static double toChoose(int choices) {
        return log2(choices);
    }

    /** What is gained by learning whether something with a small chance is so. */
    public static double toLearnWhether(double chance) {
        return chance * of(chance / Math.E);
    }

    public static double toOdds(double bits) {
        return StrictMath.exp(bits / PER_NAT);
    }
}
