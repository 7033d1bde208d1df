package org.wander.learn.diversity.inference;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.wander.learn.Work;

/**
 * A way from a class to its source that does not use the edge between them. Where a world is regular, the same detour
 * works from most classes: the empty one says that an action leaves classes alone, and one step back along another
 * action says that the two undo each other.
 *
 * @param steps an action to follow its edge, or the action's complement to go back along it
 */
record Detour(IntList steps) {
    private static final int MAX_STEPS = 7;
    private static final int MAX_FOUND = 6;
    private static final int MAX_VISITS = 400;

    /** Where the detour leads from a class; unknown if it meets an open edge. */
    int follow(DraftGraph graph, int start) {
        int at = start;
        for (int i = 0; i < steps.size() && at != UNKNOWN; i++) {
            at = step(graph, at, steps.getInt(i));
        }
        return at;
    }

    /** How many of its steps are along this action, either way. */
    int uses(int action) {
        return (int) steps.intStream()
                .filter(step -> step == action || step == ~action)
                .count();
    }

    /** A few of the shortest detours around a settled edge. */
    static List<Detour> around(DraftGraph graph, int edge, Work work) {
        int source = graph.source(edge);
        if (source == graph.classOf(edge)) {
            return List.of(new Detour(IntList.of()));
        }
        graph.set(edge, UNKNOWN);
        Search search = new Search(graph, source, work);
        for (int length = 1; length <= MAX_STEPS; length++) {
            search.extend(graph.classOf(edge), length);
        }
        graph.set(edge, source);
        return search.found;
    }

    private static int step(DraftGraph graph, int from, int step) {
        return step >= 0 ? graph.source(from, step) : graph.onlyCopier(from, ~step);
    }

    /** A depth-first search for paths that visit no class twice, cut short by each class's distance from the goal. */
    private static final class Search {
        private final DraftGraph graph;
        private final Work work;
        private final int[] distances;
        private final boolean[] onPath;
        private final IntArrayList path = new IntArrayList();
        private final List<Detour> found = new ArrayList<>();
        private int visits;

        Search(DraftGraph graph, int goal, Work work) {
            this.graph = graph;
            this.work = work;
            onPath = new boolean[graph.size()];
            distances = new int[graph.size()];
            Arrays.fill(distances, MAX_STEPS + 1);
            distances[goal] = 0;
            IntArrayList queue = IntArrayList.of(goal);
            for (int i = 0; i < Math.min(queue.size(), MAX_VISITS); i++) {
                int from = queue.getInt(i);
                for (int step = -graph.actionCount(); step < graph.actionCount(); step++) {
                    int next = step(graph, from, step);
                    if (next != UNKNOWN && distances[next] > distances[from] + 1) {
                        distances[next] = distances[from] + 1;
                        queue.add(next);
                    }
                }
                work.add(2L * graph.actionCount());
            }
        }

        void extend(int at, int stepsLeft) {
            if (distances[at] > stepsLeft || onPath[at] || found.size() == MAX_FOUND || visits > MAX_VISITS) {
                return;
            }
            if (distances[at] == 0) {
                if (stepsLeft == 0) {
                    found.add(new Detour(new IntArrayList(path)));
                }
                return;
            }
            visits++;
            work.add(2L * graph.actionCount());
            onPath[at] = true;
            IntArrayList reached = new IntArrayList();
            for (int step = graph.actionCount() - 1; step >= -graph.actionCount(); step--) {
                int next = step(graph, at, step);
                // Actions that undo each other would otherwise give each path in many spellings.
                if (next != UNKNOWN && !reached.contains(next)) {
                    reached.add(next);
                    path.add(step);
                    extend(next, stepsLeft - 1);
                    path.popInt();
                }
            }
            onPath[at] = false;
        }
    }
}
