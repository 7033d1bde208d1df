package org.wander.model;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntHash;
import it.unimi.dsi.fastutil.ints.IntOpenCustomHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.wander.model.Plan.Match;

/**
 * Plans on an update graph without listing its states. It follows the goal's classes back along the edges, last action
 * first, until it finds a tuple of classes that hold the wanted values now. Rubik's Cube has some 10^19 states, but
 * three sensors make at most 54^3 tuples.
 */
final class BackwardSearch {
    /** The most tuples, times the sensors in the goal, that a search keeps. */
    private static final int MAX_ENTRIES = 20_000_000;

    private static final int MAX_TUPLES = 4_000_000;

    private final UpdateGraph graph;
    private final int[] wanted;
    private final SearchTree tree = new SearchTree();

    /** The tuple of each node of the tree, one after another. */
    private final IntArrayList classes = new IntArrayList();

    private final IntSet seen = new IntOpenCustomHashSet(new SameTuple());
    private boolean metUnknown;

    private BackwardSearch(UpdateGraph graph, int[] goal, int... sensors) {
        this.graph = graph;
        wanted = Arrays.stream(sensors).map(sensor -> goal[sensor]).toArray();
        Arrays.stream(sensors).map(graph::sensorClass).forEach(classes::add);
        tree.addRoot();
        seen.add(0);
    }

    static Plan plan(UpdateGraph graph, int[] goal) {
        int[] sensors =
                IntStream.range(0, goal.length).filter(s -> goal[s] != Plan.ANY).toArray();
        // One sensor alone is quick to search, and may show that the whole search is hopeless.
        for (int sensor : sensors) {
            Plan alone = new BackwardSearch(graph, goal, sensor).search();
            if (alone.actions().isEmpty() && !alone.metUnknown()) {
                return alone;
            }
        }
        return new BackwardSearch(graph, goal, sensors).search();
    }

    private Plan search() {
        if (holdsWanted(0)) {
            return new Plan(Optional.of(new int[0]), false);
        }
        for (int node = 0; node < tree.size(); node++) {
            for (int action = 0; action < graph.actionCount(); action++) {
                if (addSources(node, action) && holdsWanted(tree.size() - 1)) {
                    return new Plan(Optional.of(tree.pathFrom(tree.size() - 1)), metUnknown);
                }
                if (tree.size() > MAX_TUPLES || classes.size() > MAX_ENTRIES) {
                    throw new SearchLimitException(tree.pathFrom(node).length);
                }
            }
        }
        return new Plan(Optional.empty(), metUnknown);
    }

    /** Adds the tuple that the action copies into the node's tuple, and says whether it is known and new. */
    private boolean addSources(int node, int action) {
        boolean isKnown = true;
        for (int i = 0; i < wanted.length; i++) {
            int source = graph.source(classAt(node, i), action);
            isKnown &= source != UNKNOWN;
            classes.add(source);
        }
        metUnknown |= !isKnown;
        if (isKnown && seen.add(tree.size())) {
            tree.add(node, action);
            return true;
        }
        classes.size(tree.size() * wanted.length);
        return false;
    }

    private boolean holdsWanted(int node) {
        Match match = Match.of(wanted, i -> graph.value(classAt(node, i)));
        metUnknown |= match == Match.PERHAPS;
        return match == Match.YES;
    }

    private int classAt(int node, int index) {
        return classes.getInt(node * wanted.length + index);
    }

    /** Compares nodes by their tuples, so that millions of tuples need no objects. */
    private final class SameTuple implements IntHash.Strategy {
        @Override
        public int hashCode(int node) {
            int hash = 0;
            for (int i = 0; i < wanted.length; i++) {
                hash = HashCommon.mix(hash + classAt(node, i));
            }
            return hash;
        }

        @Override
        public boolean equals(int first, int second) {
            int[] all = classes.elements();
            int width = wanted.length;
            return Arrays.equals(all, first * width, (first + 1) * width, all, second * width, (second + 1) * width);
        }
    }
}
