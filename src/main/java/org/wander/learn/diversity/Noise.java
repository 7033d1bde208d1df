package org.wander.learn.diversity;

/** How far readings are trusted: {@code rate} is the chance that one is wrong. Without noise, a mismatch refutes. */
record Noise(double rate) {
    static final Noise NONE = new Noise(0);

    /** Agreeing readings are not trusted without limit, since a wrong edge may have brought them together. */
    private static final double BEST_GAIN_FROM_AGREEMENT = 4;

    boolean isNone() {
        return rate == 0;
    }

    /** The chance that two votes on the same value disagree. */
    double mismatchChance(int first, int second) {
        return errorChance(first) + errorChance(second);
    }

    /** Pools two votes on a value. Without noise the earlier stands, so that a conflict shows at the later one. */
    int merge(int earlier, int later) {
        return isNone() && earlier != Votes.NONE ? earlier : Votes.merge(earlier, later);
    }

    private double errorChance(int vote) {
        return Votes.lead(vote) == 1 ? rate : rate / BEST_GAIN_FROM_AGREEMENT;
    }
}
