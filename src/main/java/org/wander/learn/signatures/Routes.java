package org.wander.learn.signatures;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Separator;
import org.wander.model.SearchTree;

/** Shortest paths through what is known. Ties are broken at random, so that no route is relied on untested. */
final class Routes {
    /** The moves that are worth spending to avoid an edge in full doubt. */
    private static final int CAUTION = 30;

    private final Stretch history;
    private final UniformRandomProvider random;
    private final int actionCount;
    private final List<BasisState> stateOfNode = new ArrayList<>();
    private final LongHeapPriorityQueue queue = new LongHeapPriorityQueue();
    private SearchTree tree = new SearchTree();
    private int search;
    private boolean weighted;

    Routes(Stretch history, UniformRandomProvider random) {
        this.history = history;
        this.random = random;
        actionCount = history.actionCount();
    }

    /** The nearest state that is wanted, if any is within reach. */
    @Nullable
    BasisState nearest(BasisState from, Predicate<BasisState> wanted) {
        return search(from, 0, wanted);
    }

    /** Looks for a way that avoids doubtful edges, and says whether there is any way. */
    boolean findSurest(BasisState from, BasisState to) {
        return search(from, CAUTION, to::equals) != null;
    }

    /** An edge costs its price and {@code caution} times its doubt. */
    private @Nullable BasisState search(BasisState from, int caution, Predicate<BasisState> wanted) {
        search++;
        queue.clear();
        stateOfNode.clear();
        tree = new SearchTree();
        tree.addRoot();
        weighted = caution > 0 || !history.costs().areEven();
        reach(from, 0);
        int offset = random.nextInt(actionCount);
        for (int visited = 0; visited < stateOfNode.size(); visited++) {
            int node = weighted ? (int) queue.dequeueLong() : visited;
            BasisState state = stateOfNode.get(node);
            if (state.node != node) {
                continue;
            }
            if (wanted.test(state)) {
                return state;
            }
            history.charge(4L * actionCount);
            for (int i = 0; i < actionCount; i++) {
                Arrival edge = state.edges[(offset + i) % actionCount];
                BasisState target = edge.target;
                int cost = state.cost
                        + (int) history.costs().relative(edge.action)
                        + (weighted ? (int) (caution * edge.doubt()) : 0);
                if (target != null && (target.search != search || cost < target.cost)) {
                    tree.add(node, edge.action);
                    reach(target, cost);
                }
            }
        }
        return null;
    }

    private void reach(BasisState state, int cost) {
        state.search = search;
        state.cost = cost;
        state.node = stateOfNode.size();
        if (weighted) {
            queue.enqueue((long) cost << Integer.SIZE | state.node);
        }
        stateOfNode.add(state);
    }

    /** The actions that lead to a state that the last search came to. */
    IntArrayList pathTo(BasisState state) {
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
        Separator.Symbols<Place> symbols = (place, action) -> {
            history.charge(4);
            return place.symbol(action);
        };
        return Separator.between(first, second, actionCount, history.costs(), symbols, Place::after, random);
    }
}
