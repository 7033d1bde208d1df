package org.wander.learn.counters;

import java.util.Arrays;
import org.wander.learn.counters.Guard.Leaf;
import org.wander.learn.counters.Guard.Split;

/** The ticks that took one action in one control state, and the growing of a {@link Guard} for their readings. */
final class Context {
    /** What it takes to name another reading, and how often it comes. */
    private static final double BITS_PER_EXTRA_READING = 14;

    private static final double BITS_PER_SPLIT = 4;
    private static final int MAX_DEPTH = 3;
    private static final double[] N_LOG_N = new double[Sample.MAX_TICKS + 1];

    static {
        Arrays.setAll(N_LOG_N, n -> n == 0 ? 0 : n * StrictMath.log(n) / StrictMath.log(2));
    }

    private final Sample sample;
    /** The symbols that were read here. A tick's outcome is an index into these. */
    private final int[] symbols;

    private final int[] ticks;
    private final int[] outcomes;

    Context(Sample sample, int[] symbols, int[] ticks, int[] outcomes) {
        this.sample = sample;
        this.symbols = symbols;
        this.ticks = ticks;
        this.outcomes = outcomes;
    }

    /** The guard that always expects the commonest of the symbols. */
    static Leaf leaf(int[] symbols, int[] times) {
        int commonest = 0;
        for (int i = 1; i < times.length; i++) {
            commonest = times[i] > times[commonest] ? i : commonest;
        }
        return new Leaf(symbols[commonest], bits(times), sum(times) - times[commonest]);
    }

    private static int sum(int[] times) {
        int total = 0;
        for (int time : times) {
            total += time;
        }
        return total;
    }

    private static double bits(int[] times) {
        double bits = N_LOG_N[sum(times)] - BITS_PER_EXTRA_READING;
        for (int time : times) {
            bits += time == 0 ? 0 : BITS_PER_EXTRA_READING - N_LOG_N[time];
        }
        return bits;
    }

    /** The briefest guard that is found by splitting greedily. {@code counts} is by counter and then tick. */
    Guard guard(int[][] counts) {
        return guard(counts, MAX_DEPTH);
    }

    private Guard guard(int[][] counts, int depth) {
        int[] times = new int[symbols.length];
        for (int outcome : outcomes) {
            times[outcome]++;
        }
        Leaf leaf = leaf(symbols, times);
        if (leaf.errors() == 0 || depth == 0) {
            return leaf;
        }
        Cut best = new Cut(0, 0, 0, leaf.bits());
        for (int counter = 0; counter < counts.length; counter++) {
            best = bestCut(counter, counts[counter], times, best);
        }
        if (best.bits() > leaf.bits() - BITS_PER_SPLIT) {
            return leaf;
        }
        int[] count = counts[best.counter()];
        Guard below = side(count, best.lowestAbove(), false).guard(counts, depth - 1);
        Guard above = side(count, best.lowestAbove(), true).guard(counts, depth - 1);
        double bits = BITS_PER_SPLIT + below.bits() + above.bits();
        return bits < leaf.bits()
                ? new Split(best.counter(), best.highestBelow(), best.lowestAbove(), below, above, bits)
                : leaf;
    }

    private record Cut(int counter, int highestBelow, int lowestAbove, double bits) {}

    private Cut bestCut(int counter, int[] count, int[] times, Cut toBeat) {
        int width = symbols.length;
        int highest = 0;
        for (int tick : ticks) {
            highest = Math.max(highest, count[tick]);
        }
        sample.charge(10 + (ticks.length + (long) highest * width) / 3);
        int[] histogram = new int[(highest + 1) * width];
        for (int i = 0; i < ticks.length; i++) {
            histogram[count[ticks[i]] * width + outcomes[i]]++;
        }
        int[] below = new int[width];
        int[] above = times.clone();
        Cut best = toBeat;
        for (int value = 0, last = -1; value <= highest; value++) {
            int seen = 0;
            for (int outcome = 0; outcome < width; outcome++) {
                seen += histogram[value * width + outcome];
            }
            if (seen == 0) {
                continue;
            }
            double bits = last < 0 ? best.bits() : bits(below) + bits(above);
            best = bits < best.bits() ? new Cut(counter, last, value, bits) : best;
            for (int outcome = 0; outcome < width; outcome++) {
                below[outcome] += histogram[value * width + outcome];
                above[outcome] -= histogram[value * width + outcome];
            }
            last = value;
        }
        return best;
    }

    private Context side(int[] count, int threshold, boolean above) {
        int[] keptTicks = new int[ticks.length];
        int[] keptOutcomes = new int[ticks.length];
        int kept = 0;
        for (int i = 0; i < ticks.length; i++) {
            if (count[ticks[i]] >= threshold == above) {
                keptTicks[kept] = ticks[i];
                keptOutcomes[kept++] = outcomes[i];
            }
        }
        return new Context(sample, symbols, Arrays.copyOf(keptTicks, kept), Arrays.copyOf(keptOutcomes, kept));
    }
}
