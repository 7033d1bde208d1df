package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.model.SearchTree;

/** Shortest paths through what is known. Ties are broken at random, so that no route is relied on untested. */
final class Routes {
    /** The moves that are worth spending to avoid an edge in full doubt. */
    private static final int CAUTION = 30;

    private static final int MAX_PAIRS = 2000;

    private record Pair(Place first, Place second) {}

    private final History history;
    private final UniformRandomProvider random;
    private final int actionCount;
    private final List<State> stateOfNode = new ArrayList<>();
    private final LongHeapPriorityQueue queue = new LongHeapPriorityQueue();
    private SearchTree tree = new SearchTree();
    private int search;
    private boolean weighted;

    Routes(History history, UniformRandomProvider random) {
        this.history = history;
        this.random = random;
        actionCount = history.actionCount();
    }

    /** The nearest state that is wanted, if any is within reach. */
    @Nullable
    State nearest(State from, Predicate<State> wanted) {
        return search(from, 0, wanted);
    }

    /** Looks for a way that avoids doubtful edges, and says whether there is any way. */
    boolean findSurest(State from, State to) {
        return search(from, CAUTION, to::equals) != null;
    }

    /** An edge costs one move and {@code caution} times its doubt. */
    private @Nullable State search(State from, int caution, Predicate<State> wanted) {
        search++;
        queue.clear();
        stateOfNode.clear();
        tree = new SearchTree();
        tree.addRoot();
        weighted = caution > 0;
        reach(from, 0);
        int offset = random.nextInt(actionCount);
        for (int visited = 0; visited < stateOfNode.size(); visited++) {
            int node = weighted ? (int) queue.dequeueLong() : visited;
            State state = stateOfNode.get(node);
            if (state.node != node) {
                continue;
            }
            if (wanted.test(state)) {
                return state;
            }
            history.charge(4L * actionCount);
            for (int i = 0; i < actionCount; i++) {
                Arrival edge = state.edges[(offset + i) % actionCount];
                State target = edge.target;
                int cost = state.cost + 1 + (weighted ? (int) (caution * edge.doubt()) : 0);
                if (target != null && (target.search != search || cost < target.cost)) {
                    tree.add(node, edge.action);
                    reach(target, cost);
                }
            }
        }
        return null;
    }

    private void reach(State state, int cost) {
        state.search = search;
        state.cost = cost;
        state.node = stateOfNode.size();
        if (weighted) {
            queue.enqueue((long) cost << Integer.SIZE | state.node);
        }
        stateOfNode.add(state);
    }

    /** The actions that lead to a state that the last search came to. */
    IntArrayList pathTo(State state) {
        return IntArrayList.wrap(tree.pathTo(state.node));
    }

    /** The actions that lead to an edge's source, which the last search came to, and then along it. */
    IntArrayList pathAlong(Arrival edge) {
        IntArrayList actions = pathTo(Objects.requireNonNull(edge.source));
        actions.add(edge.action);
        return actions;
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
