package org.wander.learn.values;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.wander.model.ControlledGraph;
import org.wander.model.MealyMachine;
import org.wander.model.Tables;

/**
 * A {@link ControlledGraph} under construction. The first classes of each state hold the value that each sensor last read, which a signal leaves alone. An
 * <em>edge</em> is a transition and a class of its target; it is <em>open</em> until it has a source.
 */
final class ValueGraph {
    final MealyMachine controller;
    final int actionCount;
    final int sensorCount;

    private final int[] classCounts;
    private final int[][] sources;

    /** By state, the classes that were merged into others. Their numbers are used again. */
    private final List<BitSet> retired;

    private final List<IntList> transitionsInto;
    private final Map<Node, Origin> origins = new HashMap<>();
    private int classesMade;

    record Edge(int transition, int testClass) {}

    private record Node(int state, int source) {}

    /** The edge for which a class was made, and the class's place in the order of making. */
    private record Origin(Edge edge, int rank) {}

    private record Twins(int state, int first, int second) {}

    /** The controller's readings are numbered as {@link ControllerLearner#MOVED} says. */
    ValueGraph(MealyMachine controller) {
        this.controller = controller;
        actionCount = controller.actionCount();
        sensorCount = controller.sensorCount();
        classCounts = Tables.of(controller.size(), _ -> sensorCount);
        retired = Stream.generate(BitSet::new).limit(controller.size()).toList();
        sources = new int[controller.size() * actionCount][];
        Arrays.setAll(sources, t -> Tables.of(sensorCount, sensor -> readsValue(t, sensor) ? UNKNOWN : sensor));
        transitionsInto = Stream.<IntList>generate(IntArrayList::new)
                .limit(controller.size())
                .toList();
        IntStream.range(0, sources.length)
                .filter(t -> to(t) != UNKNOWN)
                .forEach(t -> transitionsInto.get(to(t)).add(t));
    }

    private int signal(int transition, int sensor) {
        return controller.output(from(transition), transition % actionCount, sensor);
    }

    boolean readsValue(int transition, int sensor) {
        return signal(transition, sensor) == ControllerLearner.MOVED;
    }

    int transitionCount() {
        return sources.length;
    }

    int from(int transition) {
        return transition / actionCount;
    }

    int to(int transition) {
        return controller.next(from(transition), transition % actionCount);
    }

    int classCount(int state) {
        return state == UNKNOWN ? 0 : classCounts[state];
    }

    /** By class of the target. The caller must not change it. */
    int[] sources(int transition) {
        return sources[transition];
    }

    int source(Edge edge) {
        return sources[edge.transition()][edge.testClass()];
    }

    IntList transitionsInto(int state) {
        return transitionsInto.get(state);
    }

    void set(Edge edge, int source) {
        sources[edge.transition()][edge.testClass()] = source;
    }

    /** Makes a new class the edge's source. */
    void sprout(Edge edge) {
        int state = from(edge.transition());
        int made = retired.get(state).nextSetBit(0);
        if (made < 0) {
            made = classCounts[state]++;
            transitionsInto(state).forEach(t -> sources[t] = ArrayUtils.add(sources[t], UNKNOWN));
        }
        retired.get(state).clear(made);
        origins.put(new Node(state, made), new Origin(edge, ++classesMade));
        set(edge, made);
    }

    /** Whether its source was made for it. Such an edge cannot be wrong, as the class is whatever value it carries. */
    boolean isDefining(Edge edge) {
        Origin origin = origins.get(new Node(from(edge.transition()), source(edge)));
        return origin != null && origin.edge().equals(edge);
    }

    /** Constants and the sensors' classes are the oldest. */
    private int rank(int state, int source) {
        Origin origin = origins.get(new Node(state, source));
        return origin == null ? 0 : origin.rank();
    }

    boolean isRetired(int state, int testClass) {
        return retired.get(state).get(testClass);
    }

    /** Makes two classes of a state one, and then the classes that were made as their sources, and so on. The older of each pair stays. */
    void merge(int state, int first, int second) {
        Queue<Twins> pending = new ArrayDeque<>(List.of(new Twins(state, first, second)));
        Map<Node, Integer> successors = new HashMap<>();
        while (!pending.isEmpty()) {
            Twins twins = pending.remove();
            int at = twins.state();
            int one = survivor(at, twins.first(), successors);
            int other = survivor(at, twins.second(), successors);
            int dropped = rank(at, one) > rank(at, other) ? one : other;
            if (one != other && rank(at, dropped) > 0) {
                int kept = dropped == one ? other : one;
                successors.put(new Node(at, dropped), kept);
                retire(at, dropped, kept, pending);
            }
        }
    }

    private static int survivor(int state, int source, Map<Node, Integer> successors) {
        Integer successor = successors.get(new Node(state, source));
        return successor == null ? source : survivor(state, successor, successors);
    }

    private void retire(int state, int dropped, int kept, Queue<Twins> pending) {
        retired.get(state).set(dropped);
        origins.remove(new Node(state, dropped));
        for (int t = state * actionCount; t < (state + 1) * actionCount; t++) {
            int[] row = sources[t];
            Arrays.setAll(row, c -> row[c] == dropped ? kept : row[c]);
        }
        for (int t : transitionsInto(state)) {
            int[] row = sources[t];
            if (kept >= 0 && row[kept] == UNKNOWN) {
                row[kept] = row[dropped];
            }
            if (isDefining(new Edge(t, dropped))) {
                origins.put(
                        new Node(from(t), row[dropped]), new Origin(new Edge(t, kept), rank(from(t), row[dropped])));
                pending.add(new Twins(from(t), kept >= 0 ? row[kept] : kept, row[dropped]));
            }
            row[dropped] = UNKNOWN;
        }
    }

    ControlledGraph model(int state, int[] values) {
        int[][] all = new int[sources.length][];
        Arrays.setAll(
                all,
                t -> ArrayUtils.addAll(
                        Tables.of(
                                sensorCount,
                                sensor -> readsValue(t, sensor)
                                        ? sources[t][sensor]
                                        : ControlledGraph.constant(Math.max(UNKNOWN, signal(t, sensor) - 1))),
                        Arrays.copyOf(sources[t], classCount(to(t)))));
        return new ControlledGraph(
                actionCount,
                sensorCount,
                Tables.of(all.length, this::to),
                classCounts.clone(),
                all,
                state,
                Arrays.copyOf(values, classCount(state)));
    }
}
