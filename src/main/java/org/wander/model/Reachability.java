package org.wander.model;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.function.IntConsumer;

/** The states that a machine can reach from its current state by known transitions, nearest first. */
public final class Reachability {
    private final MealyMachine machine;
    private final IntArrayList states = new IntArrayList();
    private final SearchTree tree = new SearchTree();

    public Reachability(MealyMachine machine) {
        this.machine = machine;
        if (machine.current() == UNKNOWN) {
            return;
        }
        BitSet seen = new BitSet(machine.size());
        seen.set(machine.current());
        states.add(machine.current());
        tree.addRoot();
        for (int rank = 0; rank < states.size(); rank++) {
            for (int action = 0; action < machine.actionCount(); action++) {
                int next = machine.next(states.getInt(rank), action);
                if (next != UNKNOWN && !seen.get(next)) {
                    seen.set(next);
                    states.add(next);
                    tree.add(rank, action);
                }
            }
        }
    }

    /** The number of reachable states, the current one included. */
    public int count() {
        return states.size();
    }

    /** The state that is {@code rank}th nearest, counting from 0 for the current state. */
    public int state(int rank) {
        return states.getInt(rank);
    }

    /** The shortest actions that lead to the state of that rank. */
    public int[] pathTo(int rank) {
        return tree.pathTo(rank);
    }

    /** The reachable states from which there is no way back to the current one, nearest first. */
    public int[] trapped() {
        Predecessors predecessors = new Predecessors(machine.size(), machine.actionCount(), machine::next);
        BitSet canReturn = new BitSet(machine.size());
        IntArrayList pending = new IntArrayList();
        IntConsumer reach = state -> {
            if (!canReturn.get(state)) {
                canReturn.set(state);
                pending.add(state);
            }
        };
        states.intStream().limit(1).forEach(reach);
        while (!pending.isEmpty()) {
            int state = pending.popInt();
            for (int action = 0; action < machine.actionCount(); action++) {
                predecessors.forEach(state, action, reach);
            }
        }
        return states.intStream().filter(state -> !canReturn.get(state)).toArray();
    }
}
