package org.wander.learn.states;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.model.Model;
import org.wander.model.SearchTree;

/** Shortest paths through what is known. */
final class Routes {
    private static final int MAX_PAIRS = 2000;

    private record Pair(Place first, Place second) {}

    private final History history;
    private final UniformRandomProvider random;
    private final int actionCount;
    private final Counts seenIn = new Counts();
    private final Counts nodeOf = new Counts();
    private final List<State> queue = new ArrayList<>();
    private SearchTree tree = new SearchTree();
    private int search;

    Routes(History history, UniformRandomProvider random) {
        this.history = history;
        this.random = random;
        actionCount = history.actionCount();
    }

    /** The nearest state that is wanted. */
    @Nullable
    State nearest(State from, Predicate<State> wanted) {
        search++;
        queue.clear();
        tree = new SearchTree();
        tree.addRoot();
        visit(from);
        int offset = random.nextInt(actionCount);
        for (int node = 0; node < queue.size(); node++) {
            State state = queue.get(node);
            if (wanted.test(state)) {
                return state;
            }
            history.work += 2L * actionCount;
            for (int i = 0; i < actionCount; i++) {
                Arrival edge = state.edges[(offset + i) % actionCount];
                if (edge.target != null && seenIn.get(edge.target.id) != search) {
                    tree.add(node, edge.action);
                    visit(edge.target);
                }
            }
        }
        return null;
    }

    private void visit(State state) {
        seenIn.set(state.id, search);
        nodeOf.set(state.id, queue.size());
        queue.add(state);
    }

    /** The actions that lead to a state that the last search came to. */
    IntArrayList pathTo(State state) {
        return IntArrayList.wrap(tree.pathTo(nodeOf.get(state.id)));
    }

    /** The shortest actions that are known to read differently from two places; none if there are none. */
    IntArrayList separator(Place first, Place second) {
        SearchTree words = new SearchTree();
        List<Pair> pairs = new ArrayList<>(List.of(new Pair(first, second)));
        Set<Pair> seen = new HashSet<>();
        words.addRoot();
        int offset = random.nextInt(actionCount);
        for (int node = 0; node < Math.min(pairs.size(), MAX_PAIRS); node++) {
            history.work += 5L * actionCount;
            Pair pair = pairs.get(node);
            for (int i = 0; i < actionCount; i++) {
                int action = (offset + i) % actionCount;
                int x = pair.first().symbol(action);
                int y = pair.second().symbol(action);
                if (x != y && x != Model.UNKNOWN && y != Model.UNKNOWN) {
                    words.add(node, action);
                    return IntArrayList.wrap(words.pathTo(words.size() - 1));
                }
            }
            for (int i = 0; i < actionCount; i++) {
                int action = (offset + i) % actionCount;
                Place x = pair.first().after(action);
                Place y = pair.second().after(action);
                if (x != null && y != null && x != y && seen.add(new Pair(x, y))) {
                    words.add(node, action);
                    pairs.add(new Pair(x, y));
                }
            }
        }
        return new IntArrayList();
    }
}
