package org.wander.learn.states;

/** Amounts of evidence. StrictMath keeps a seeded run the same on every platform. */
final class Bits {
    private static final double PER_NAT = 1 / StrictMath.log(2);

    private Bits() {}

    /** The surprise at something with this chance. */
    static double of(double chance) {
        return -PER_NAT * StrictMath.log(chance);
    }

    /** What it takes to pick out one of so many. */
    static double toChoose(int choices) {
        return of(1.0 / choices);
    }

    /** What is gained by learning whether something with a small chance is so. */
    static double toLearnWhether(double chance) {
        return chance * of(chance / Math.E);
    }

    static double toOdds(double bits) {
        return StrictMath.pow(2, bits);
    }
}
