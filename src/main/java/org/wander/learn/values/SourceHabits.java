package org.wander.learn.values;

import static org.wander.model.Model.UNKNOWN;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.wander.learn.values.ValueGraph.Edge;

/**
 * The odds on an open edge before any witness. An action tends to leave classes alone or to undo another, if it does so
 * elsewhere, and seldom copies one class into two.
 */
final class SourceHabits {
    static final double CONSTANT = 0.1;

    /** Actions mostly permute values, so two classes seldom copy the same one. */
    private static final double SHARING_PRIOR = 0.5;

    /** How many classes of a state are expected to be still unknown, for each that has been found. */
    private static final double UNKNOWN_PER_KNOWN = 0.03;

    private static final double WEIGHT_OF_ACTION = 2;
    private static final double MOST_ODDS = 1000;

    private final ValueGraph graph;

    /** By action, and then by the action that it might undo or, last, for staying put: how often that held, and did not. */
    private final int[][] hits;

    private final int[][] misses;

    /** The same by transition. */
    private final int[][] ownHits;

    private final int[][] ownMisses;

    /** Told of a class that a habit points to. */
    private interface Guesses {
        void add(int habit, int source);
    }

    SourceHabits(ValueGraph graph) {
        this.graph = graph;
        hits = new int[graph.actionCount][graph.actionCount + 1];
        misses = new int[graph.actionCount][graph.actionCount + 1];
        ownHits = new int[graph.transitionCount()][graph.actionCount + 1];
        ownMisses = new int[graph.transitionCount()][graph.actionCount + 1];
    }

    /** Counts an edge whose source has made a prediction. */
    void count(Edge edge) {
        int action = edge.transition() % graph.actionCount;
        guess(edge, (habit, source) -> {
            (source == graph.source(edge) ? hits : misses)[action][habit]++;
            (source == graph.source(edge) ? ownHits : ownMisses)[edge.transition()][habit]++;
        });
    }

    private void guess(Edge edge, Guesses guesses) {
        int from = graph.from(edge.transition());
        int to = graph.to(edge.transition());
        if (from == to && edge.testClass() >= graph.sensorCount) {
            guesses.add(graph.actionCount, edge.testClass());
        }
        for (int action = 0; action < graph.actionCount; action++) {
            int back = to * graph.actionCount + action;
            int copier = graph.to(back) == from && back != edge.transition()
                    ? ArrayUtils.lastIndexOf(graph.sources(back), edge.testClass())
                    : UNKNOWN;
            if (copier >= graph.sensorCount && (from != to || copier != edge.testClass())) {
                guesses.add(action, copier);
            }
        }
    }

    /** By class of the state that the edge's transition leaves, and then for a new class. */
    double[] weights(Edge edge, Apartness apartness) {
        int from = graph.from(edge.transition());
        int classes = graph.classCount(from);
        int[] row = graph.sources(edge.transition());
        int[] copiers = IntStream.range(graph.sensorCount, row.length)
                .filter(c -> row[c] >= 0)
                .toArray();
        BitSet taken = IntStream.of(copiers).map(c -> row[c]).collect(BitSet::new, BitSet::set, BitSet::or);
        double sharing = (copiers.length - taken.cardinality() + SHARING_PRIOR) / (copiers.length + 1);
        // A twin's source is this class's too. If that seemed unlikely, each duplicate would breed another.
        IntStream.of(copiers)
                .filter(c -> !apartness.areApart(graph.to(edge.transition()), c, edge.testClass()))
                .forEach(c -> taken.clear(row[c]));
        double unknown = 1 + UNKNOWN_PER_KNOWN * classes;
        long free = IntStream.range(0, classes)
                .filter(c -> !taken.get(c) && !graph.isRetired(from, c))
                .count();
        double perFreeClass = (1 - sharing) / (free + unknown);
        double[] weights = new double[classes + 1];
        Arrays.setAll(
                weights,
                c -> c == classes
                        ? perFreeClass * unknown
                        : graph.isRetired(from, c) ? 0 : taken.get(c) ? sharing / taken.cardinality() : perFreeClass);
        guess(edge, (habit, source) -> weights[source] = Math.max(weights[source], odds(edge.transition(), habit)));
        return weights;
    }

    /** What the action does elsewhere counts as a few edges of this transition. */
    private double odds(int transition, int habit) {
        int action = transition % graph.actionCount;
        double usualShare = (hits[action][habit] + 0.5) / (hits[action][habit] + misses[action][habit] + 1.5);
        return Math.min(
                MOST_ODDS,
                (ownHits[transition][habit] + WEIGHT_OF_ACTION * usualShare)
                        / (ownMisses[transition][habit] + WEIGHT_OF_ACTION * (1 - usualShare)));
    }
}
