package org.wander.learn.diversity.inference;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;

/**
 * Estimates sensor noise from how often a reading differs from the one before it in its lineage. Wrong edges cause such
 * mismatches too, but only in some contexts, where noise strikes in all. So the contexts that stand out are left out.
 */
final class NoiseMeter {
    /** Readings further apart than this share a context. */
    private static final int LONGEST_GAP = 4;

    private static final double OUTLIER_NATS = 3;
    /** Fewer mismatches than this are not enough to show noise. */
    private static final int MIN_MISMATCHES = 5;

    private final int[] comparisons;
    private final int[] mismatches;

    private NoiseMeter(Theory theory) {
        Experience experience = theory.experience();
        Lineages lineages = theory.lineages();
        int sensors = theory.graph().sensorCount();
        comparisons = new int[theory.graph().actionCount() * (LONGEST_GAP + 1)];
        mismatches = new int[comparisons.length];
        Int2IntMap lastReadings = new Int2IntOpenHashMap();
        lastReadings.defaultReturnValue(-1);
        for (int reading = 0; reading < experience.rows() * sensors; reading++) {
            int row = reading / sensors;
            int last = lastReadings.put(lineages.root(lineages.cell(row, reading % sensors)), reading);
            if (last >= 0 && experience.action(row) >= 0) {
                int context = experience.action(row) * (LONGEST_GAP + 1) + Math.min(row - last / sensors, LONGEST_GAP);
                comparisons[context]++;
                if (experience.value(row, reading % sensors) != experience.value(last / sensors, last % sensors)) {
                    mismatches[context]++;
                }
            }
        }
        theory.work().add(8L * experience.rows() * sensors);
    }

    /** The chance that a sensor errs; zero if the mismatches are too few or too uneven to be noise. */
    static double rate(Theory theory) {
        double share = new NoiseMeter(theory).evenShare();
        // Either of the two readings may be the wrong one.
        return 1 - Math.sqrt(1 - share);
    }

    private double evenShare() {
        while (Arrays.stream(mismatches).sum() >= MIN_MISMATCHES) {
            double share = (double) Arrays.stream(mismatches).sum()
                    / Arrays.stream(comparisons).sum();
            boolean isEven = true;
            for (int context = 0; context < mismatches.length; context++) {
                if (Likelihood.excess(mismatches[context], share * comparisons[context]) > OUTLIER_NATS) {
                    mismatches[context] = 0;
                    comparisons[context] = 0;
                    isEven = false;
                }
            }
            if (isEven) {
                return share;
            }
        }
        return 0;
    }
}
