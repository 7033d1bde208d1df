package org.wander.learn.diversity.inference;

/**
 * The record of one candidate source of an edge, over the edge's <em>witnesses</em>: the values known to have crossed
 * it. It is weighed against the idea that the source is a new class, unrelated to any that is known.
 */
public final class Likelihood {
    /** Keeps likelihoods finite. Evidence beyond this changes no decision. */
    static final double MAX_LIKELIHOOD = 1e100;

    /** How many witnesses a new class is assumed to have given without repeating itself. */
    private static final double STICKINESS_CAUTION = 4;
    /** Even a witness that could have been guessed counts this much, so that constants get decided. */
    private static final double MIN_SURPRISE = 0.25;
    /** Noise changes a constant's witnesses at twice its rate; this leaves room for bad luck. */
    private static final double CHANGES_PER_ERROR = 3;

    private static final int WITNESSES_FOR_CONSTANT = 5;
    private static final double HOPELESS = 1e-9;
    /** The log-likelihood ratio, in nats, at which there are too many mismatches to blame on noise. */
    private static final double EXCESS_NATS = 7;

    private final Experience experience;
    private final NoiseAssumption noise;
    private double likelihood = 1;
    private double surprise;
    private int witnesses;
    private int matches;
    private int mismatches;
    private double expectedMismatches;
    private int changes;
    private int lastValue = -1;
    private double surplusRepeats;
    private double chancesToRepeat;

    Likelihood(Experience experience, NoiseAssumption noise) {
        this.experience = experience;
        this.noise = noise;
    }

    /** Takes in a witness, and the vote on the value that the candidate held just before. */
    void compare(int witness, int held) {
        compare(witness, held, chanceIfNew(witness));
    }

    /** The same, for a caller that has {@link #chanceIfNew} at hand. */
    void compare(int witness, int held, double chanceIfNew) {
        likelihood = Math.min(likelihood * ratio(witness, held, chanceIfNew), MAX_LIKELIHOOD);
        surprise += Math.min(1, Math.max(MIN_SURPRISE, 2 * (1 - chanceIfNew)));
        if (held != Votes.NONE) {
            double trust = trust(held);
            expectedMismatches += trust * noise.errorChance(witness) + (1 - trust) * (1 - frequency(held));
            if (Votes.disagree(witness, held)) {
                mismatches++;
            } else {
                matches++;
            }
        }
        int value = Votes.value(witness);
        if (witnesses++ > 0) {
            changes += value == lastValue ? 0 : 1;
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
    public double chanceIfNew(int witness) {
        int value = Votes.value(witness);
        double stickiness = Math.max(0, surplusRepeats) / (chancesToRepeat + STICKINESS_CAUTION);
        return (1 - stickiness) * experience.frequency(value) + (value == lastValue ? stickiness : 0);
    }

    /** How much likelier the witness is from a source that held this vote than from a new class. */
    double ratio(int witness, int held, double chanceIfNew) {
        if (held == Votes.NONE) {
            return 1;
        }
        double error = noise.errorChance(witness);
        double chance = Votes.disagree(witness, held) ? error / otherValues() : 1 - error;
        double trust = trust(held);
        return trust * chance / chanceIfNew + 1 - trust;
    }

    /** The chance that a vote tells anything. A value that is rare enough may be nothing but noise. */
    private double trust(int vote) {
        return noise.isNone() ? 1 : Math.max(0, 1 - noise.errorChance(vote) / otherValues() / frequency(vote));
    }

    private double frequency(int vote) {
        return experience.frequency(Votes.value(vote));
    }

    private int otherValues() {
        return Math.max(1, experience.distinctValues() - 1);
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
        return count <= expected ? 0 : count * StrictMath.log(count / expected) - (count - expected);
    }

    /** How telling the witnesses were on average, up to 1. A value that could have been guessed tells little. */
    double weightPerWitness() {
        return surprise / Math.max(1, witnesses);
    }

    /** The odds that the witnesses come from a constant: none if they vary, and low if their value is common anyway. */
    double oddsOfConstant() {
        if (witnesses < WITNESSES_FOR_CONSTANT || changes > CHANGES_PER_ERROR * noise.rate() * witnesses) {
            return 0;
        }
        return witnesses * Math.max(MIN_SURPRISE, 1 - experience.frequency(lastValue)) / WITNESSES_FOR_CONSTANT;
    }

    public int witnesses() {
        return witnesses;
    }

    public int matches() {
        return matches;
    }
}
