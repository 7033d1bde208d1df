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
    /** A mismatch may be another edge's fault, so it does not quite refute. */
    private static final double MISMATCH_BITS = 8;

    /** Values often stay as they are, so the same one again says little. */
    private static final double REPEAT_BITS = 0.25;

    private static final double CONSTANT_BITS = 1;
    private static final double MOST_BITS = 60;

    private final double[] weights;
    private final double[] bits;
    private final int[] lastMatched;
    private final double mismatchBits;
    private int firstValue = UNKNOWN;
    private double constantBits;
    private int witnesses;

    /** An edge that keeps being blamed {@code isStrict}: it forgives no mismatch. */
    SourceOdds(double[] prior, boolean isStrict) {
        weights = prior;
        bits = new double[prior.length - 1];
        lastMatched = Tables.unknown(prior.length);
        mismatchBits = isStrict ? Double.POSITIVE_INFINITY : MISMATCH_BITS;
    }

    /** Takes in a value that crossed the edge, the surprise at it, and what each class held just before. */
    void hear(int value, double surprise, IntUnaryOperator held) {
        constantBits += witnesses++ == 0 ? 0 : value == firstValue ? Math.min(CONSTANT_BITS, surprise) : -mismatchBits;
        firstValue = firstValue == UNKNOWN ? value : firstValue;
        for (int c = 0; c < bits.length; c++) {
            int other = held.applyAsInt(c);
            if (other == value) {
                bits[c] += value == lastMatched[c] ? Math.min(surprise, REPEAT_BITS) : surprise;
                lastMatched[c] = value;
            } else if (other != UNKNOWN) {
                bits[c] -= mismatchBits;
            }
        }
    }

    int witnesses() {
        return witnesses;
    }

    /** That of a class, or of the constant. */
    double weight(int source) {
        double prior = source >= 0 ? weights[source] : witnesses == 0 ? 0 : SourceHabits.CONSTANT;
        return prior * Bits.toOdds(Math.min(MOST_BITS, source >= 0 ? bits[source] : constantBits));
    }

    /** The likeliest source but for a new class. */
    int favourite() {
        int best = ControlledGraph.constant(firstValue);
        double bestWeight = weight(best);
        for (int c = 0; c < bits.length; c++) {
            if (weight(c) > bestWeight) {
                best = c;
                bestWeight = weight(c);
            }
        }
        return best;
    }

    double novelty() {
        return weights[bits.length];
    }

    double total() {
        return novelty()
                + IntStream.range(UNKNOWN, bits.length)
                        .mapToDouble(this::weight)
                        .sum();
    }

    int drawClass(UniformRandomProvider random) {
        return Lottery.draw(bits.length, c -> Math.sqrt(weight(c)), random);
    }
}
