package org.wander.model;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import org.apache.commons.rng.core.source64.SplitMix64;

/**
 * Compares the predictions of two models that number their actions, sensors and values alike, over every future from
 * their current states.
 */
public final class Comparison {
    static final int MAX_PAIRS = 5_000_000;
    private static final int WALK_PER_ACTION = 300;

    private final Unknowns unknowns;
    private final int firstSize;
    private final DisjointSets alike;
    private final LongSet pairs = new LongOpenHashSet(0);
    private final SearchTree tree = new SearchTree();
    private final IntArrayList firsts = new IntArrayList();
    private final IntArrayList seconds = new IntArrayList();

    /** How an unknown value compares with a known one. */
    enum Unknowns {
        DIFFER,
        MAY_AGREE,
        /** They differ, and all known values agree. */
        ONLY_DIFFER;

        boolean differ(int x, int y) {
            boolean isOneUnknown = (x == Model.UNKNOWN) != (y == Model.UNKNOWN);
            return isOneUnknown ? this != MAY_AGREE : x != y && this != ONLY_DIFFER;
        }
    }

    private Comparison(Model first, Model second, Unknowns unknowns) {
        this.unknowns = unknowns;
        firstSize = first.size();
        alike = new DisjointSets(first.size() + second.size() + 2);
    }

    /** Parts that hold each other up, in more ways than are quick to list, agree only with the same parts and guards. */
    public static boolean agree(Model first, Model second) {
        if ((Coupling.isIn(first) || Coupling.isIn(second)) && differOnAWalk(first, second)) {
            return false;
        }
        if (Coupling.isVast(first) || Coupling.isVast(second)) {
            return Coupling.areAlike(Parts.of(first), Parts.of(second));
        }
        return (Structure.isIn(first) || Structure.isIn(second))
                ? StructuredComparison.differences(first, second, Unknowns.DIFFER)
                        .findAny()
                        .isEmpty()
                : shortestDifference(first, second).isEmpty();
    }

    /**
     * The shortest actions whose last reading the models predict differently, if there are any. An unknown value
     * agrees only with another unknown.
     */
    public static Optional<int[]> shortestDifference(Model first, Model second) {
        return search(first, second, Unknowns.DIFFER);
    }

    /**
     * The shortest actions after which both models know what a sensor reads, and contradict each other.
     *
     * @throws SearchLimitException if models with unknown parts have too many pairs of states or classes to search
     */
    public static Optional<int[]> shortestConflict(Model first, Model second) {
        boolean isAllKnown = first.isFullyKnown() && second.isFullyKnown();
        return search(first, second, isAllKnown ? Unknowns.DIFFER : Unknowns.MAY_AGREE);
    }

    /** The shortest actions whose last reading the model does not wholly know, if there are any. */
    public static Optional<int[]> shortestUnknown(Model model) {
        return search(model, alwaysKnown(model), Unknowns.ONLY_DIFFER);
    }

    /** A model that always reads value 0. */
    private static Model alwaysKnown(Model like) {
        int actions = like.actionCount();
        int sensors = like.sensorCount();
        return like instanceof UpdateGraph
                ? new UpdateGraph(new int[actions][1], new int[sensors], new int[1])
                : new MealyMachine(actions, sensors, new int[actions], new int[actions * sensors], 0);
    }

    private static Optional<int[]> search(Model first, Model second, Unknowns unknowns) {
        if (Structure.isIn(first) || Structure.isIn(second)) {
            return StructuredComparison.differences(first, second, unknowns)
                    .min(Comparator.comparingInt(actions -> actions.length));
        }
        if (first instanceof UpdateGraph graph) {
            return second instanceof UpdateGraph other
                    ? new Comparison(first, second, unknowns).ofGraphs(graph, other)
                    : new MixedComparison((MealyMachine) second, graph, unknowns).shortestDifference();
        }
        return second instanceof MealyMachine other
                ? new Comparison(first, second, unknowns).ofMachines((MealyMachine) first, other)
                : new MixedComparison((MealyMachine) first, (UpdateGraph) second, unknowns).shortestDifference();
    }

    private Optional<int[]> ofMachines(MealyMachine first, MealyMachine second) {
        addRoot(first.current(), second.current());
        for (int node = 0; node < tree.size(); node++) {
            int x = firsts.getInt(node);
            int y = seconds.getInt(node);
            for (int action = 0; action < first.actionCount(); action++) {
                for (int sensor = 0; sensor < first.sensorCount(); sensor++) {
                    if (unknowns.differ(first.output(x, action, sensor), second.output(y, action, sensor))) {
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
                if (unknowns.differ(first.value(x), second.value(y))) {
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

    private void addIfNew(int parent, int action, int x, int y) {
        if (isNew(x, y)) {
            tree.add(parent, action);
            firsts.add(x);
            seconds.add(y);
        }
        if (pairs.size() > MAX_PAIRS) {
            throw new SearchLimitException(tree.pathFrom(parent).length);
        }
    }

    /**
     * Skipping the pairs that earlier pairs imply (Hopcroft and Karp) keeps the search linear. It needs agreement to be
     * transitive, which it is not if an unknown may agree with anything.
     */
    private boolean isNew(int x, int y) {
        if (unknowns != Unknowns.MAY_AGREE) {
            // Each side has one more place, for UNKNOWN.
            return alike.union(x + 1, firstSize + y + 2);
        }
        return x != Model.UNKNOWN && y != Model.UNKNOWN && pairs.add(((long) x << Integer.SIZE) | y);
    }

    private static boolean differOnAWalk(Model first, Model second) {
        Simulator one = first.simulator();
        Simulator other = second.simulator();
        int[] read = new int[first.sensorCount()];
        int[] otherRead = new int[first.sensorCount()];
        return new SplitMix64(0L)
                .ints((long) WALK_PER_ACTION * first.actionCount(), 0, first.actionCount())
                .anyMatch(action -> {
                    one.step(action, read);
                    other.step(action, otherRead);
                    return !Arrays.equals(read, otherRead);
                });
    }
}
