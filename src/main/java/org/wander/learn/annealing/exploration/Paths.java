package org.wander.learn.annealing.exploration;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Separator;
import org.wander.learn.Work;
import org.wander.learn.annealing.inference.State;
import org.wander.learn.annealing.inference.Transition;
import org.wander.model.Costs;
import org.wander.model.SearchTree;

/** Shortest sequences of actions along an automaton's usual transitions. Ties fall at random. */
final class Paths {

    private final int actionCount;
    private final Costs costs;
    private final Work work;
    private final UniformRandomProvider random;
    private SearchTree tree = new SearchTree();

    /** Told of each state that a search comes to, and says whether the search is over. */
    interface Visitor {
        boolean visit(State state, int node, int distance);
    }

    Paths(int actionCount, Costs costs, Work work, UniformRandomProvider random) {
        this.costs = costs;
        this.actionCount = actionCount;
        this.work = work;
        this.random = random;
    }

    /** Visits the states within reach, nearest first. Returns the node at which the search ended, or UNKNOWN. */
    int search(State from, Visitor visitor) {
        List<State> queue = new ArrayList<>(List.of(from));
        IntList distances = IntArrayList.of(0);
        BitSet seen = new BitSet();
        seen.set(from.id());
        tree = new SearchTree();
        tree.addRoot();
        int offset = random.nextInt(actionCount);
        for (int node = 0; node < queue.size(); node++) {
            if (visitor.visit(queue.get(node), node, distances.getInt(node))) {
                return node;
            }
            work.add(3L * actionCount);
            for (int i = 0; i < actionCount; i++) {
                Transition usual = queue.get(node).usual((offset + i) % actionCount);
                if (usual != null && !seen.get(usual.target().id())) {
                    seen.set(usual.target().id());
                    queue.add(usual.target());
                    distances.add(distances.getInt(node) + 1);
                    tree.add(node, usual.action());
                }
            }
        }
        return UNKNOWN;
    }

    double priceOf(IntList actions) {
        return actions.intStream().mapToDouble(costs::relative).sum();
    }

    /** The way to a node of the last search. */
    IntArrayList to(int node) {
        return IntArrayList.wrap(tree.pathTo(node));
    }

    Optional<IntArrayList> between(State from, State to) {
        int node = search(from, (state, _, _) -> state == to);
        return node == UNKNOWN ? Optional.empty() : Optional.of(to(node));
    }

    /** The shortest actions that are known to read differently from two states; none if there are none. */
    IntList separator(State first, State second) {
        return Separator.between(
                first,
                second,
                actionCount,
                costs,
                (state, action) -> {
                    work.add(2);
                    Transition usual = state.usual(action);
                    return usual == null ? UNKNOWN : usual.symbol();
                },
                (state, action) -> Objects.requireNonNull(state.usual(action)).target(),
                random);
    }
}
