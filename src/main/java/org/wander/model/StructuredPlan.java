package org.wander.model;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** Plans on a controller and values, or on parts, by following the wanted values back to where they are now. */
final class StructuredPlan {
    /** The search begins at the goal, which is a node with nothing in it. Any other is a state and a source for each sensor. */
    private static final IntList GOAL = IntList.of();

    private final ControlledGraph graph;
    private final int[] goal;
    private final IntList lastActions;
    private final ValuePaths paths;

    private StructuredPlan(ControlledGraph graph, int[] goal, IntList lastActions) {
        this.graph = graph;
        this.goal = goal;
        this.lastActions = lastActions;
        paths = new ValuePaths(graph);
    }

    static Optional<int[]> cheapest(Model model, int[] goal, Costs costs) {
        Parts parts = Parts.of(model);
        Map<IntList, IntList> lastActionsByCone = new LinkedHashMap<>();
        for (int action : Tables.upTo(model.actionCount())) {
            IntList cone = IntArrayList.toList(IntStream.range(0, goal.length)
                    .filter(sensor -> goal[sensor] != Plan.ANY)
                    .flatMap(sensor -> parts.cone(action, sensor).intStream())
                    .sorted()
                    .distinct());
            lastActionsByCone.computeIfAbsent(cone, _ -> new IntArrayList()).add(action);
        }
        return lastActionsByCone.entrySet().stream()
                .flatMap(group -> new StructuredPlan(
                                StructuredComparison.view(model, group.getKey()), goal, group.getValue())
                        .search(costs).stream())
                .min(Comparator.comparingLong(actions -> costs.of(IntList.of(actions))));
    }

    private Optional<int[]> search(Costs costs) {
        int[] values = graph.values();
        return CheapestPath.<IntList>find(
                        List.of(GOAL),
                        this::before,
                        node -> !node.isEmpty()
                                && node.getInt(0) == graph.current()
                                && Plan.Match.of(
                                                goal,
                                                sensor -> ControlledGraph.valueOf(node.getInt(1 + sensor), values))
                                        == Plan.Match.YES,
                        costs)
                .map(IntArrays::reverse);
    }

    private void before(IntList node, ObjIntConsumer<IntList> ways) {
        int actions = graph.actionCount();
        for (int t :
                node.isEmpty() ? Tables.upTo(graph.stateCount() * actions) : paths.transitionsInto(node.getInt(0))) {
            IntList earlier = IntArrayList.of(t / actions);
            boolean mayFit = !node.isEmpty() || lastActions.contains(t % actions);
            for (int sensor = 0; sensor < goal.length; sensor++) {
                int source = goal[sensor] == Plan.ANY ? UNKNOWN : sourceBefore(node, t / actions, t % actions, sensor);
                mayFit &= goal[sensor] == Plan.ANY || source >= 0 || source == ControlledGraph.constant(goal[sensor]);
                earlier.add(source);
            }
            if (mayFit) {
                ways.accept(earlier, t % actions);
            }
        }
    }

    private int sourceBefore(IntList node, int state, int action, int sensor) {
        if (node.isEmpty()) {
            return graph.sensorSource(state, action, sensor);
        }
        int source = node.getInt(1 + sensor);
        return source >= 0 ? graph.source(state, action, source) : source;
    }
}
