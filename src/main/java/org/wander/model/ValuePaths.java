package org.wander.model;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;

/** The shortest ways by which the value of each class of a {@link ControlledGraph} reaches a sensor. */
public final class ValuePaths {
    private final ControlledGraph graph;
    private final List<IntList> transitionsInto = new ArrayList<>();

    /** By state and class: the first action of the way, and the class that then holds the value, unless a sensor does. */
    private final int[][] firstActions;

    private final int[][] nextClasses;
    private final IntArrayList queue = new IntArrayList();

    public ValuePaths(ControlledGraph graph) {
        this.graph = graph;
        int actions = graph.actionCount();
        firstActions = new int[graph.stateCount()][];
        nextClasses = new int[graph.stateCount()][];
        for (int state = 0; state < graph.stateCount(); state++) {
            firstActions[state] = Tables.unknown(graph.classCount(state));
            nextClasses[state] = Tables.unknown(graph.classCount(state));
            transitionsInto.add(new IntArrayList());
        }
        for (int t = 0; t < graph.stateCount() * actions; t++) {
            if (graph.next(t / actions, t % actions) != UNKNOWN) {
                transitionsInto.get(graph.next(t / actions, t % actions)).add(t);
            }
            for (int sensor = 0; sensor < graph.sensorCount(); sensor++) {
                reach(t / actions, graph.sensorSource(t / actions, t % actions, sensor), t % actions, UNKNOWN);
            }
        }
        for (int head = 0; head < queue.size(); head += 2) {
            int testClass = queue.getInt(head + 1);
            for (int t : transitionsInto(queue.getInt(head))) {
                reach(t / actions, graph.source(t / actions, t % actions, testClass), t % actions, testClass);
            }
        }
    }

    private void reach(int state, int source, int action, int nextClass) {
        if (source >= 0 && !isReadable(state, source)) {
            firstActions[state][source] = action;
            nextClasses[state][source] = nextClass;
            queue.add(state);
            queue.add(source);
        }
    }

    public IntList transitionsInto(int state) {
        return transitionsInto.get(state);
    }

    public boolean isReadable(int state, int testClass) {
        return firstActions[state][testClass] != UNKNOWN;
    }

    /** No actions, if the class cannot be read. */
    public IntArrayList reading(int state, int testClass) {
        IntArrayList actions = new IntArrayList();
        for (int at = state, holder = testClass; holder != UNKNOWN && isReadable(at, holder); ) {
            actions.add(firstActions[at][holder]);
            holder = nextClasses[at][holder];
            at = graph.next(at, actions.topInt());
        }
        return actions;
    }
}
