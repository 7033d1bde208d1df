package org.wander.learn.diversity.inference;

/**
 * How far a theory trusts the trace. Without noise, a mismatch refutes; with it, a mismatch only costs bits.
 *
 * @param rate the chance that a reading is misleading
 * @param slips whether that is because actions are skipped, rather than because sensors err
 */
public record NoiseAssumption(double rate, boolean slips) {
    public static final NoiseAssumption NONE = new NoiseAssumption(0, false);
    /** A first guess, for a theory that will measure the rate. */
    static final NoiseAssumption SENSORS = new NoiseAssumption(0.05, false);
    /** Lets a few readings be put down to wrong edges that have yet to be found. */
    static final NoiseAssumption LENIENT = new NoiseAssumption(0.04, false);
    /** Slips that have not been found yet look like a little noise. */
    static final NoiseAssumption SLIPS = new NoiseAssumption(0.015, true);

    /** Agreeing readings are not trusted without limit, since a wrong edge may have brought them together. */
    private static final double BEST_GAIN_FROM_AGREEMENT = 4;

    public boolean isNone() {
        return rate == 0;
    }

    public boolean isInSensors() {
        return rate > 0 && !slips;
    }

    /** Pools two votes on a value. Sensors that do not err are right, whatever was thought before. */
    int merge(int earlier, int later) {
        return isInSensors() ? Votes.merge(earlier, later) : later;
    }

    /** The chance that a vote is for the wrong value. */
    double errorChance(int vote) {
        return Votes.lead(vote) == 1 ? rate : rate / BEST_GAIN_FROM_AGREEMENT;
    }
}
