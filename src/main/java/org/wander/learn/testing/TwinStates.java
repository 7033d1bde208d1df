package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The states that are most like each state, and the actions that tell them apart. A hidden state often reads like a known
 * one, but leads on to a twin of where that leads. No short path need show it, but those actions will.
 */
final class TwinStates {
    static final int LONGEST_SEPARATOR = 12;

    /** How much less likely a twin is for each action that it reads differently. */
    private static final double PER_DIFFERENCE = 0.3;

    /** What a difference counts for if it shows only after one more action. */
    private static final double FURTHER_ON = 0.3;

    /** The chances are raised to this power, since they are guesses and the rare cases cost the most. */
    private static final double FLATTENING = 0.3;

    private static final int DEPTH = 3;
    private static final int MOST_TWINS = 30;

    /** The edges from a state to a reading that some twins would not give, and how likely those twins are. */
    record Separator(IntList edges, long key, double weight) {}

    private final Atlas atlas;
    private final List<List<Separator>> byState = new ArrayList<>();
    private final List<List<Separator>> byLastEdge = new ArrayList<>();
    private final double[] weights;

    /** A machine that is tested in rounds gets none. */
    TwinStates(Atlas atlas) {
        this.atlas = atlas;
        weights = new double[atlas.size];
        IntStream.range(0, atlas.edgeCount()).forEach(_ -> byLastEdge.add(new ArrayList<>(0)));
        float[][] distances = distances(atlas.isTestedInRounds() ? 0 : atlas.size);
        for (int state = 0; state < distances.length; state++) {
            byState.add(separators(state, distances[state]));
            for (Separator separator : byState.getLast()) {
                weights[state] += separator.weight();
                byLastEdge
                        .get(separator.edges().getInt(separator.edges().size() - 1))
                        .add(separator);
            }
        }
    }

    List<Separator> from(int state) {
        return byState.get(state);
    }

    /** The weight of all the state's separators. */
    double weight(int state) {
        return weights[state];
    }

    List<Separator> endingWith(int edge) {
        return byLastEdge.get(edge);
    }

    /** For each pair of states, roughly the number of actions that tell them apart. */
    private float[][] distances(int size) {
        float[][] distances = new float[size][size];
        for (int depth = 0; depth < DEPTH; depth++) {
            float[][] onward = distances;
            distances = new float[size][size];
            for (int first = 0; first < size; first++) {
                for (int second = 0; second < first; second++) {
                    distances[first][second] = distance(first, second, onward);
                    distances[second][first] = distances[first][second];
                }
            }
        }
        return distances;
    }

    private float distance(int first, int second, float[][] onward) {
        double distance = 0;
        for (int action = 0; action < atlas.actionCount; action++) {
            int one = atlas.edge(first, action);
            int other = atlas.edge(second, action);
            distance += atlas.symbol(one) == atlas.symbol(other)
                    ? Math.min(1, FURTHER_ON * onward[atlas.target(one)][atlas.target(other)])
                    : 1;
        }
        return (float) distance;
    }

    private List<Separator> separators(int state, float[] distances) {
        int[] others =
                IntStream.range(0, atlas.size).filter(other -> other != state).toArray();
        IntArrays.stableSort(others, (one, other) -> Float.compare(distances[one], distances[other]));
        Map<IntList, Double> odds = new LinkedHashMap<>();
        double total = PER_DIFFERENCE;
        for (int twin : Arrays.copyOf(others, Math.min(MOST_TWINS, others.length))) {
            // Ties go the same way for every model, so that the next one gets credit for this one's tests.
            IntList word = atlas.separator(state, twin, 0);
            if (!word.isEmpty() && word.size() <= LONGEST_SEPARATOR) {
                double likeness = StrictMath.pow(PER_DIFFERENCE, distances[twin]);
                odds.merge(atlas.edgesAlong(state, word), likeness, Double::sum);
                total += likeness;
            }
        }
        List<Separator> separators = new ArrayList<>();
        for (Map.Entry<IntList, Double> entry : odds.entrySet()) {
            long key = ~(long) entry.getKey().hashCode() << Integer.SIZE;
            separators.add(new Separator(entry.getKey(), key, StrictMath.pow(entry.getValue() / total, FLATTENING)));
        }
        return separators;
    }
}
