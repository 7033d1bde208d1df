package org.wander.learn.diversity.inference;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.wander.model.DisjointSets;

/**
 * Finds classes that are one test under two names. They arise because a class is often made before it can be compared
 * with every other, and they show by always holding equal values.
 */
final class Twins {
    private static final int MAX_SAMPLED_ROWS = 2048;
    /** The low bits of a value that the first, rough comparison looks at. */
    private static final int VALUE_BITS = 3;

    private static final int WORDS_PER_BLOCK = 1 + VALUE_BITS;
    private static final int MIN_OVERLAP = 6;
    private static final int REFUTED = -1;
    /** The more pairs there are, the more of them agree by chance, so each raises the odds that twins need. */
    private static final double ODDS_PER_PAIR = 0.7;

    private static final double MISMATCHES_PER_ERROR = 3;
    private static final double NOT_REFUTED = 1e-4;

    private record Pair(int older, int newer, int overlap) {}

    private final Theory theory;
    private final DraftGraph graph;
    private final Lineages lineages;
    /** For each class and 64 sampled rows, a word that marks the known values, then a word for each of their bits. */
    private final long[][] histories;

    private final DisjointSets merged;

    Twins(Theory theory) {
        this.theory = theory;
        graph = theory.graph();
        lineages = theory.lineages();
        merged = new DisjointSets(graph.size());
        int rows = theory.experience().rows();
        int step = 1 + rows / MAX_SAMPLED_ROWS;
        int samples = rows / step;
        histories = new long[graph.size()][(samples / Long.SIZE + 1) * WORDS_PER_BLOCK];
        for (int sample = 0; sample < samples; sample++) {
            int block = sample / Long.SIZE * WORDS_PER_BLOCK;
            for (int testClass = 0; testClass < graph.size(); testClass++) {
                int value = Votes.value(lineages.vote(rows - 1 - sample * step, testClass));
                for (int word = 0; value != UNKNOWN && word < WORDS_PER_BLOCK; word++) {
                    histories[testClass][block + word] |= ((2L * value + 1) >> word & 1) << sample;
                }
            }
        }
        theory.work().add((long) samples * graph.size());
    }

    /** The graph with its twins merged, if it has any. */
    Optional<DraftGraph> merge() {
        double enough = ODDS_PER_PAIR * graph.size() * graph.size();
        boolean found = false;
        for (Pair pair : lookalikes()) {
            if (merged.find(pair.older()) != merged.find(pair.newer()) && likelihood(pair) > enough) {
                fold(pair.older(), pair.newer());
                found = true;
            }
        }
        for (Pair pair : equivalents()) {
            if (merged.find(pair.older()) != merged.find(pair.newer()) && likelihood(pair) > NOT_REFUTED) {
                found |= merged.union(pair.older(), pair.newer());
            }
        }
        return found ? Optional.of(quotient()) : Optional.empty();
    }

    /** Once the graph is complete, the pairs that it says can never differ. */
    private List<Pair> equivalents() {
        List<Pair> pairs = new ArrayList<>();
        if (graph.isComplete()) {
            int[] numbers = graph.equivalents(lineages.currentValues());
            Int2IntMap oldest = new Int2IntOpenHashMap();
            for (int testClass = 0; testClass < graph.size(); testClass++) {
                oldest.putIfAbsent(numbers[testClass], testClass);
                if (testClass >= graph.sensorCount() && oldest.get(numbers[testClass]) != testClass) {
                    pairs.add(new Pair(oldest.get(numbers[testClass]), testClass, 0));
                }
            }
        }
        return pairs;
    }

    /** The pairs that the sampled rows do not tell apart, best compared first. Two sensors are never merged. */
    private List<Pair> lookalikes() {
        List<Pair> pairs = new ArrayList<>();
        for (int newer = graph.sensorCount(); newer < graph.size(); newer++) {
            for (int older = 0; older < newer; older++) {
                int overlap = overlap(older, newer);
                if (overlap >= MIN_OVERLAP) {
                    pairs.add(new Pair(older, newer, overlap));
                }
            }
        }
        pairs.sort(Comparator.comparingInt(Pair::overlap).reversed());
        return pairs.subList(0, Math.min(pairs.size(), graph.size()));
    }

    /** At how many sampled rows both classes have known values, unless these differ too often. */
    private int overlap(int first, int second) {
        long[] x = histories[first];
        long[] y = histories[second];
        double tolerance = MISMATCHES_PER_ERROR * theory.noise().rate();
        int allowance = theory.noise().isNone() ? 0 : Long.SIZE / 4;
        int known = 0;
        int different = 0;
        int block = 0;
        for (; block < x.length && different <= allowance + tolerance * known; block += WORDS_PER_BLOCK) {
            long differences = 0;
            for (int word = 1; word < WORDS_PER_BLOCK; word++) {
                differences |= x[block + word] ^ y[block + word];
            }
            known += Long.bitCount(x[block] & y[block]);
            different += Long.bitCount(x[block] & y[block] & differences);
        }
        theory.work().add(block / 2);
        return different > allowance + tolerance * known ? REFUTED : known - 2 * different;
    }

    /** Compares the classes at every row, counting each pair of lineages once. */
    private double likelihood(Pair pair) {
        Likelihood tally = theory.blankTally();
        LongSet compared = new LongOpenHashSet();
        int row = 0;
        for (; row < theory.experience().rows() && !tally.isHopeless(); row++) {
            int first = lineages.root(lineages.cell(row, pair.newer()));
            int second = lineages.root(lineages.cell(row, pair.older()));
            if (first != second
                    && lineages.voteAt(first) != Votes.NONE
                    && lineages.voteAt(second) != Votes.NONE
                    && compared.add((long) Math.min(first, second) << Integer.SIZE | Math.max(first, second))) {
                // The better supported vote predicts the other.
                boolean isFirstWeaker = Votes.lead(lineages.voteAt(first)) <= Votes.lead(lineages.voteAt(second));
                tally.compare(
                        lineages.voteAt(isFirstWeaker ? first : second),
                        lineages.voteAt(isFirstWeaker ? second : first));
            }
        }
        theory.work().add(2L * row);
        return tally.likelihood();
    }

    /** Merges two classes, and then their sources in turn, except where the rows tell those apart. */
    private void fold(int first, int second) {
        IntArrayList pending = IntArrayList.of(first, second);
        while (!pending.isEmpty()) {
            int x = pending.popInt();
            int y = pending.popInt();
            if (x != UNKNOWN && y != UNKNOWN && overlap(x, y) != REFUTED && merged.union(x, y)) {
                for (int action = 0; action < graph.actionCount(); action++) {
                    pending.add(graph.source(x, action));
                    pending.add(graph.source(y, action));
                }
            }
        }
    }

    /** The oldest class of each merged set stands for it. */
    private DraftGraph quotient() {
        int[] oldest = new int[graph.size()];
        for (int testClass = graph.size() - 1; testClass >= 0; testClass--) {
            oldest[merged.find(testClass)] = testClass;
        }
        return graph.merged(testClass -> oldest[merged.find(testClass)]);
    }
}
