package org.wander.model;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;

/** Dijkstra's search, among nodes of any kind that are made as they are met. */
final class CheapestPath {
    private static final int MAX_NODES = 2_000_000;

    private CheapestPath() {}

    /** The ways on from a node. */
    interface Moves<N> {
        void from(N node, ObjIntConsumer<N> nextAndAction);
    }

    private record Visit<N>(N node, int path, long cost) {}

    /**
     * The actions from a start to the goal that is cheapest to reach.
     *
     * @throws SearchLimitException if there are too many nodes
     */
    static <N> Optional<int[]> find(List<N> starts, Moves<N> moves, Predicate<N> isGoal, Costs costs) {
        SearchTree paths = new SearchTree();
        Map<N, Long> cheapest = new HashMap<>();
        Queue<Visit<N>> queue = new PriorityQueue<>(
                Comparator.<Visit<N>>comparingLong(Visit::cost).thenComparingInt(Visit::path));
        for (N start : starts) {
            cheapest.put(start, 0L);
            queue.add(new Visit<>(start, paths.size(), 0));
            paths.addRoot();
        }
        while (!queue.isEmpty()) {
            Visit<N> visit = queue.remove();
            if (isGoal.test(visit.node())) {
                return Optional.of(paths.pathTo(visit.path()));
            }
            if (paths.size() > MAX_NODES) {
                throw new SearchLimitException(paths.pathTo(visit.path()).length);
            }
            moves.from(visit.node(), (next, action) -> {
                long cost = visit.cost() + costs.of(action);
                if (cost < cheapest.getOrDefault(next, Long.MAX_VALUE)) {
                    cheapest.put(next, cost);
                    queue.add(new Visit<>(next, paths.size(), cost));
                    paths.add(visit.path(), action);
                }
            });
        }
        return Optional.empty();
    }
}
