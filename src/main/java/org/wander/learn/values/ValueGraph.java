package org.wander.learn.values;

import static org.wander.model.Model.UNKNOWN;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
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

    record Edge(int transition, int testClass) {}

    /** The controller's readings are numbered as {@link ControllerLearner#MOVED} says. */
    ValueGraph(MealyMachine controller) {
        this.controller = controller;
        actionCount = controller.actionCount();
        sensorCount = controller.sensorCount();
        classCounts = Tables.of(controller.size(), unused -> sensorCount);
        retired = Stream.generate(BitSet::new).limit(controller.size()).toList();
        sources = new int[controller.size() * actionCount][];
        Arrays.setAll(sources, t -> Tables.of(sensorCount, sensor -> readsValue(t, sensor) ? UNKNOWN : sensor));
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

    boolean isIdle(Edge edge, int source) {
        return source == edge.testClass() && from(edge.transition()) == to(edge.transition());
    }

    void set(Edge edge, int source) {
        sources[edge.transition()][edge.testClass()] = source;
    }

    /** Makes a new class the edge's source. */
    void sprout(Edge edge) {
        int state = from(edge.transition());
        int spare = retired.get(state).nextSetBit(0);
        if (spare >= 0) {
            retired.get(state).clear(spare);
            set(edge, spare);
            return;
        }
        for (int t = 0; t < sources.length; t++) {
            sources[t] = to(t) == state ? ArrayUtils.add(sources[t], UNKNOWN) : sources[t];
        }
        set(edge, classCounts[state]++);
    }

    boolean isRetired(int state, int testClass) {
        return retired.get(state).get(testClass);
    }

    /** Has one class of the state stand for another, which it takes the sources of where its own edges are open. */
    void merge(int state, int kept, int dropped) {
        for (int t = 0; t < sources.length; t++) {
            int[] row = sources[t];
            if (to(t) == state) {
                row[kept] = row[kept] == UNKNOWN ? row[dropped] : row[kept];
                row[dropped] = UNKNOWN;
            }
            if (from(t) == state) {
                Arrays.setAll(row, c -> row[c] == dropped ? kept : row[c]);
            }
        }
        retired.get(state).set(dropped);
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
