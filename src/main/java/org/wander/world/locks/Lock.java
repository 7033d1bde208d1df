package org.wander.world.locks;

import java.util.List;
import java.util.stream.IntStream;
import org.wander.model.LabelledModel;
import org.wander.model.UpdateGraph;
import org.wander.world.ModelWorld;

/** A visible simple assignment automaton (section 4.1): sensor {@code i} reads binary variable {@code i}. */
public abstract sealed class Lock extends ModelWorld permits ColumnLock, CombinationLock {
    Lock(UpdateGraph graph, List<String> actions, List<String> values) {
        super(new LabelledModel(graph, actions, variableNames(graph.size()), values));
    }

    /** Each variable's current value, as an index into {@link #values}. */
    public int[] variables() {
        return ((UpdateGraph) truth()).values();
    }

    /** The graph of a world with a sensor on every variable. */
    static UpdateGraph visible(int[][] sources, int[] values) {
        return new UpdateGraph(sources, IntStream.range(0, values.length).toArray(), values);
    }

    private static List<String> variableNames(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(i -> "x" + i).toList();
    }
}
