package org.wander.learn.diversity.inference;

/** Compares theories by minimum description length: the nats that predictions save, less those that a theory costs. */
final class CodeLength {
    private static final double NATS_PER_CLASS = 0.5;
    /** An open edge is a cost put off, not saved. */
    private static final double NATS_PER_OPEN_EDGE = 1.0;
    /** Noise can excuse anything, so a theory must gain this much by assuming it. */
    private static final double NATS_FOR_NOISE = 12;
    /** What a misprediction costs a theory that does not expect any: about as much as mending it would. */
    private static final double LEAST_MISS_CHANCE = 1e-4;

    private CodeLength() {}

    /** The merit of a theory that has just been audited. */
    static double of(Theory theory) {
        DraftGraph graph = theory.graph();
        double cost = NATS_PER_CLASS * graph.newClassCount() + (theory.noise().isNone() ? 0 : NATS_FOR_NOISE);
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            cost += graph.isOpen(edge)
                    ? NATS_PER_OPEN_EDGE
                    : -StrictMath.log(theory.odds(edge).priorShare());
        }
        Experience experience = theory.experience();
        if (experience.slipCount() > 0) {
            cost += experience.slipCount() * (1 - StrictMath.log(experience.slipRate()));
        }
        return savings(theory) - cost;
    }

    /** How many fewer nats the readings take with the theory's predictions than with the values' frequencies alone. */
    static double savings(Theory theory) {
        Experience experience = theory.experience();
        Lineages lineages = theory.lineages();
        double[] nats = experience.natsByValue();
        double saved = 0;
        int hits = 0;
        int misses = 0;
        for (int row = 0; row < experience.rows(); row++) {
            for (int sensor = 0; sensor < theory.graph().sensorCount(); sensor++) {
                if (lineages.prediction(row, sensor) != Votes.NONE) {
                    saved += nats[experience.value(row, sensor)];
                    hits += lineages.isMispredicted(row, sensor) ? 0 : 1;
                    misses += lineages.isMispredicted(row, sensor) ? 1 : 0;
                }
            }
        }
        double expected = theory.noise().isInSensors() ? 2 * theory.noise().rate() : 0;
        double missChance = Math.max(LEAST_MISS_CHANCE, Math.min(expected, misses / (hits + misses + 1.0)));
        return saved
                + hits * StrictMath.log1p(-missChance)
                + misses * StrictMath.log(missChance / Math.max(1, experience.distinctValues() - 1));
    }

    /** The nats that the readings of some rows take by the values' frequencies alone. */
    static double unpredicted(Theory theory, int firstRow, int endRow) {
        double[] nats = theory.experience().natsByValue();
        double total = 0;
        for (int row = firstRow; row < endRow; row++) {
            for (int sensor = 0; sensor < theory.graph().sensorCount(); sensor++) {
                total += nats[theory.experience().value(row, sensor)];
            }
        }
        return total;
    }
}
