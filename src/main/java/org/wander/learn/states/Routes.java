package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.model.SearchTree;

/** Shortest paths through what is known. Ties are broken at random, so that no route is relied on untested. */
final class Routes {
    private static final int MAX_PAIRS = 2000;

    private record Pair(Place first, Place second) {}

    private final History history;
    private final UniformRandomProvider random;
    private final int actionCount;
    /** By state: the last search to reach it, at what cost, and at which node of the tree. */
    private final Counts reachedIn = new Counts();

    private final Counts costs = new Counts();
    private final Counts nodes = new Counts();
    private final List<State> stateOfNode = new ArrayList<>();
    private final LongHeapPriorityQueue queue = new LongHeapPriorityQueue();
    private SearchTree tree = new SearchTree();
    private int search;

    Routes(History history, UniformRandomProvider random) {
        this.history = history;
        this.random = random;
        actionCount = history.actionCount();
    }

    /** The nearest state that is wanted, where an edge costs one move and {@code caution} times its doubt. */
    @Nullable
    State nearest(State from, int caution, Predicate<State> wanted) {
        search++;
        queue.clear();
        stateOfNode.clear();
        tree = new SearchTree();
        tree.addRoot();
        reach(from, 0);
        int offset = random.nextInt(actionCount);
        while (!queue.isEmpty()) {
            int node = (int) queue.dequeueLong();
            State state = stateOfNode.get(node);
            if (nodes.get(state.id) != node) {
                continue;
            }
            if (wanted.test(state)) {
                return state;
            }
            history.charge(4L * actionCount);
            for (int i = 0; i < actionCount; i++) {
                Arrival edge = state.edges[(offset + i) % actionCount];
                State target = edge.target;
                int cost = costs.get(state.id) + 1 + (caution == 0 ? 0 : (int) (caution * edge.doubt()));
                if (target != null && (reachedIn.get(target.id) != search || cost < costs.get(target.id))) {
                    tree.add(node, edge.action);
                    reach(target, cost);
                }
            }
        }
        return null;
    }

    private void reach(State state, int cost) {
        reachedIn.set(state.id, search);
        costs.set(state.id, cost);
        nodes.set(state.id, stateOfNode.size());
        queue.enqueue((long) cost << Integer.SIZE | stateOfNode.size());
        stateOfNode.add(state);
    }

    /** The actions that lead to a state that the last search came to. */
    IntArrayList pathTo(State state) {
        return IntArrayList.wrap(tree.pathTo(nodes.get(state.id)));
    }

    /** The shortest actions that are known to read differently from two places; none if there are none. */
    IntArrayList separator(Place first, Place second) {
        SearchTree words = new SearchTree();
        List<Pair> pairs = new ArrayList<>(List.of(new Pair(first, second)));
        Set<Pair> seen = new HashSet<>();
        words.addRoot();
        int offset = random.nextInt(actionCount);
        for (int node = 0; node < Math.min(pairs.size(), MAX_PAIRS); node++) {
            Pair pair = pairs.get(node);
            history.charge(8L * actionCount);
            for (int i = 0; i < actionCount; i++) {
                int action = (offset + i) % actionCount;
                int symbol = pair.first().symbol(action);
                int otherSymbol = pair.second().symbol(action);
                if (symbol == UNKNOWN || otherSymbol == UNKNOWN) {
                    continue;
                }
                if (symbol != otherSymbol) {
                    words.add(node, action);
                    return IntArrayList.wrap(words.pathTo(words.size() - 1));
                }
                Place next = pair.first().after(action);
                Place otherNext = pair.second().after(action);
                if (next != null && otherNext != null && next != otherNext && seen.add(new Pair(next, otherNext))) {
                    words.add(node, action);
                    pairs.add(new Pair(next, otherNext));
                }
            }
        }
        return new IntArrayList();
    }
}
