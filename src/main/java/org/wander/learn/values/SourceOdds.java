package org.wander.learn.values;

import static org.wander.model.Model.UNKNOWN;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Bits;
import org.wander.learn.Lottery;
import org.wander.model.ControlledGraph;
import org.wander.model.Tables;

/** The posterior over an open edge's source: each class of the state that it leaves, a constant, or a new class. */
final class SourceOdds {
    /** A mismatch may be another edge's fault, so it takes a few to refute. But no number of matches outweighs those. */
    private static final double MISMATCH_BITS = 8;

    private static final double MOST_BITS = 24;

    /** A value that has merely stayed as it was looks like a constant, so each witness says little for one. */
    private static final double CONSTANT_BITS = 0.5;

    private final double[] weights;

    /** These are by class, and then for the constant. */
    private final double[] bits;

    private final int[] mismatches;
    private final int[] lastMatched;
    private int firstValue = UNKNOWN;
    private int witnesses;

    SourceOdds(double[] prior) {
        weights = prior;
        bits = new double[prior.length];
        mismatches = new int[prior.length];
        lastMatched = Tables.unknown(prior.length);
    }

    private int classCount() {
        return weights.length - 1;
    }

    /** Takes in a value that crossed the edge, the surprise at it, and what each class held just before. */
    void hear(int value, double surprise, IntUnaryOperator held) {
        if (witnesses++ == 0) {
            firstValue = value;
        } else if (value == firstValue) {
            bits[classCount()] += Math.min(CONSTANT_BITS, surprise);
        } else {
            mismatches[classCount()]++;
        }
        for (int c = 0; c < classCount(); c++) {
            int other = held.applyAsInt(c);
            if (other == value) {
                // The same value again may be the same coincidence.
                bits[c] += value == lastMatched[c] ? 0 : surprise;
                lastMatched[c] = value;
            } else if (other != UNKNOWN) {
                mismatches[c]++;
            }
        }
    }

    int witnesses() {
        return witnesses;
    }

    boolean hasMismatched(int source) {
        return mismatches[source >= 0 ? source : classCount()] > 0;
    }

    /** That of a class, or of the constant. */
    double weight(int source) {
        double prior = source >= 0 ? weights[source] : witnesses == 0 ? 0 : SourceHabits.CONSTANT;
        int index = source >= 0 ? source : classCount();
        return prior * Bits.toOdds(Math.min(MOST_BITS, bits[index]) - MISMATCH_BITS * mismatches[index]);
    }

    /** The likeliest source but for a new class. */
    int favourite() {
        int best = ControlledGraph.constant(firstValue);
        double bestWeight = weight(best);
        for (int c = 0; c < classCount(); c++) {
            if (weight(c) > bestWeight) {
                best = c;
                bestWeight = weight(c);
            }
        }
        return best;
    }

    double novelty() {
        return weights[classCount()];
    }

    double total() {
        return novelty()
                + IntStream.range(UNKNOWN, classCount())
                        .mapToDouble(this::weight)
                        .sum();
    }

    int drawClass(UniformRandomProvider random) {
        return Lottery.draw(classCount(), c -> Math.sqrt(weight(c)), random);
    }
}
