package org.wander.learn.diversity.exploration;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.wander.learn.Work;
import org.wander.learn.diversity.inference.DraftGraph;
import org.wander.model.DisjointSets;
import org.wander.model.SearchTree;

/** Shortest action sequences that move values through the graph from where they are now. Ties fall at random. */
final class ValueRoutes {
    private final DraftGraph graph;
    private final int[] values;
    private final Work work;
    private final int[] actions;
    private final SearchTree fromSensors = new SearchTree();
    private final int[] nodeOfClass;

    ValueRoutes(DraftGraph graph, int[] values, UniformRandomProvider random, Work work) {
        this.graph = graph;
        this.values = values;
        this.work = work;
        actions = ArraySampler.shuffle(
                random, IntStream.range(0, graph.actionCount()).toArray());
        nodeOfClass = new int[graph.size()];
        Arrays.fill(nodeOfClass, UNKNOWN);
        IntArrayList classes = new IntArrayList();
        for (int sensor : ArraySampler.shuffle(
                random, IntStream.range(0, graph.sensorCount()).toArray())) {
            nodeOfClass[sensor] = classes.size();
            classes.add(sensor);
            fromSensors.addRoot();
        }
        for (int node = 0; node < classes.size(); node++) {
            for (int action : actions) {
                int source = graph.source(classes.getInt(node), action);
                if (source != UNKNOWN && nodeOfClass[source] == UNKNOWN) {
                    nodeOfClass[source] = classes.size();
                    classes.add(source);
                    fromSensors.add(node, action);
                }
            }
        }
        work.add(2L * graph.edgeCount());
    }

    /** Brings the class's value to a sensor. */
    int[] reading(int testClass) {
        return nodeOfClass[testClass] == UNKNOWN ? IntArrays.EMPTY_ARRAY : fromSensors.pathFrom(nodeOfClass[testClass]);
    }

    /** Puts a known value into the class. Empty if it holds one, or if there is no way. */
    int[] filling(int testClass) {
        SearchTree tree = new SearchTree();
        tree.addRoot();
        IntArrayList classes = IntArrayList.of(testClass);
        boolean[] seen = new boolean[graph.size()];
        for (int node = 0; node < classes.size(); node++) {
            if (values[classes.getInt(node)] != UNKNOWN) {
                return tree.pathFrom(node);
            }
            for (int action : actions) {
                int source = graph.source(classes.getInt(node), action);
                if (source != UNKNOWN && !seen[source]) {
                    seen[source] = true;
                    classes.add(source);
                    tree.add(node, action);
                }
            }
            work.add(actions.length);
        }
        return IntArrays.EMPTY_ARRAY;
    }

    /**
     * Gives the class a known value that differs from that of one of its rivals. Empty if it has one, or if there is no
     * way. This is PLAN-EXP (Schapire's thesis, figure 4.3): a pair that earlier pairs imply is skipped.
     */
    int[] separating(int testClass, int[] rivals) {
        SearchTree tree = new SearchTree();
        DisjointSets alike = new DisjointSets(graph.size());
        IntArrayList firsts = new IntArrayList();
        IntArrayList seconds = new IntArrayList();
        for (int rival : rivals) {
            if (alike.union(testClass, rival)) {
                tree.addRoot();
                firsts.add(testClass);
                seconds.add(rival);
            }
        }
        for (int node = 0; node < tree.size(); node++) {
            int first = firsts.getInt(node);
            int second = seconds.getInt(node);
            if (values[first] != values[second] && values[first] != UNKNOWN && values[second] != UNKNOWN) {
                return tree.pathFrom(node);
            }
            for (int action : actions) {
                int x = graph.source(first, action);
                int y = graph.source(second, action);
                if (x != UNKNOWN && y != UNKNOWN && alike.union(x, y)) {
                    tree.add(node, action);
                    firsts.add(x);
                    seconds.add(y);
                }
            }
            work.add(3L * actions.length);
        }
        return IntArrays.EMPTY_ARRAY;
    }
}
