package org.wander.model;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Optional;

/**
 * Compares the predictions of two models that number their actions, sensors and values alike, over every future from
 * their current states. An unknown value agrees only with another unknown.
 */
public final class Comparison {
    private final int firstSize;
    private final DisjointSets alike;
    private final SearchTree tree = new SearchTree();
    private final IntArrayList firsts = new IntArrayList();
    private final IntArrayList seconds = new IntArrayList();

    private Comparison(Model first, Model second) {
        firstSize = first.size();
        alike = new DisjointSets(first.size() + second.size() + 2);
    }

    public static boolean agree(Model first, Model second) {
        return shortestDifference(first, second).isEmpty();
    }

    /** The shortest actions whose last reading the models predict differently, if there are any. */
    public static Optional<int[]> shortestDifference(Model first, Model second) {
        if (first instanceof UpdateGraph graph) {
            return second instanceof UpdateGraph other
                    ? new Comparison(first, second).ofGraphs(graph, other)
                    : new MixedComparison((MealyMachine) second, graph).shortestDifference();
        }
        return second instanceof MealyMachine other
                ? new Comparison(first, second).ofMachines((MealyMachine) first, other)
                : new MixedComparison((MealyMachine) first, (UpdateGraph) second).shortestDifference();
    }

    private Optional<int[]> ofMachines(MealyMachine first, MealyMachine second) {
        addRoot(first.current(), second.current());
        for (int node = 0; node < tree.size(); node++) {
            int x = firsts.getInt(node);
            int y = seconds.getInt(node);
            for (int action = 0; action < first.actionCount(); action++) {
                for (int sensor = 0; sensor < first.sensorCount(); sensor++) {
                    if (first.output(x, action, sensor) != second.output(y, action, sensor)) {
                        tree.add(node, action);
                        return Optional.of(tree.pathTo(tree.size() - 1));
                    }
                }
                addIfNew(node, action, first.next(x, action), second.next(y, action));
            }
        }
        return Optional.empty();
    }

    private Optional<int[]> ofGraphs(UpdateGraph first, UpdateGraph second) {
        for (int sensor = 0; sensor < first.sensorCount(); sensor++) {
            addRoot(first.sensorClass(sensor), second.sensorClass(sensor));
        }
        for (int node = 0; node < tree.size(); node++) {
            for (int action = 0; action < first.actionCount(); action++) {
                int x = first.source(firsts.getInt(node), action);
                int y = second.source(seconds.getInt(node), action);
                if (first.value(x) != second.value(y)) {
                    tree.add(node, action);
                    return Optional.of(tree.pathFrom(tree.size() - 1));
                }
                addIfNew(node, action, x, y);
            }
        }
        return Optional.empty();
    }

    private void addRoot(int x, int y) {
        tree.addRoot();
        firsts.add(x);
        seconds.add(y);
    }

    /** Skips a pair that earlier pairs imply (Hopcroft and Karp), which keeps the search linear. */
    private void addIfNew(int parent, int action, int x, int y) {
        // Each side has one more place, for UNKNOWN.
        if (alike.union(x + 1, firstSize + y + 2)) {
            tree.add(parent, action);
            firsts.add(x);
            seconds.add(y);
        }
    }
}
