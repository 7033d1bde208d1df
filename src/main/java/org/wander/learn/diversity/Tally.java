package org.wander.learn.diversity;

/**
 * The record of one candidate source of an edge, over the edge's <em>witnesses</em>: the values known to have crossed
 * it. It is weighed against the idea that the source is a new class, unrelated to any that is known.
 */
final class Tally {
    /** Keeps likelihoods finite. Evidence beyond this changes no decision. */
    static final double MAX_LIKELIHOOD = 1e100;

    private static final double STICKINESS_CAUTION = 4.0;
    private static final double HOPELESS = 1e-9;
    /** The log-likelihood ratio, in nats, at which there are too many mismatches to blame on noise. */
    private static final double EXCESS_NATS = 7;

    private final Experience experience;
    private final Noise noise;
    private double likelihood = 1;
    private int witnesses;
    private int matches;
    private int mismatches;
    private double expectedMismatches;
    private int lastValue = -1;
    private double surplusRepeats;
    private double chancesToRepeat;

    Tally(Experience experience, Noise noise) {
        this.experience = experience;
        this.noise = noise;
    }

    /** Takes in a witness, and the vote on the value that the candidate held just before. */
    void compare(int witness, int held) {
        likelihood = Math.min(likelihood * ratio(witness, held, chanceIfNew(witness)), MAX_LIKELIHOOD);
        if (held != Votes.NONE) {
            expectedMismatches += noise.mismatchChance(witness, held);
            if (Votes.disagree(witness, held)) {
                mismatches++;
            } else {
                matches++;
            }
        }
        int value = Votes.value(witness);
        if (witnesses++ > 0) {
            double byChance = experience.frequency(lastValue);
            surplusRepeats += (value == lastValue ? 1 : 0) - byChance;
            chancesToRepeat += 1 - byChance;
        }
        lastValue = value;
    }

    /**
     * The chance that a new class would give this witness next. It expects the last value again as often as the
     * witnesses have repeated, or else any class that seldom changes would pass for the source of any other.
     */
    double chanceIfNew(int witness) {
        int value = Votes.value(witness);
        double stickiness = Math.max(0, surplusRepeats) / (chancesToRepeat + STICKINESS_CAUTION);
        return (1 - stickiness) * experience.frequency(value) + (value == lastValue ? stickiness : 0);
    }

    /** How much likelier the witness is from a source that held this vote than from a new class. */
    double ratio(int witness, int held, double chanceIfNew) {
        if (held == Votes.NONE) {
            return 1;
        }
        double mismatch = noise.mismatchChance(witness, held);
        return Votes.disagree(witness, held)
                ? Math.min(1, mismatch / Math.max(1, experience.distinctValues() - 1) / chanceIfNew)
                : (1 - mismatch) / chanceIfNew;
    }

    double likelihood() {
        return isBeyondNoise() ? 0 : likelihood;
    }

    boolean isHopeless() {
        return likelihood < HOPELESS;
    }

    /** Whether the mismatches are too many to be noise, however well the candidate does otherwise. */
    boolean isBeyondNoise() {
        return excess(mismatches, expectedMismatches) > EXCESS_NATS;
    }

    /** The evidence, in nats, that a Poisson count has a higher mean than expected. */
    static double excess(double count, double expected) {
        return count <= expected ? 0 : count * Math.log(count / expected) - (count - expected);
    }

    int witnesses() {
        return witnesses;
    }

    int matches() {
        return matches;
    }

    int mismatches() {
        return mismatches;
    }
}
