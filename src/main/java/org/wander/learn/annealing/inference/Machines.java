package org.wander.learn.annealing.inference;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import org.wander.model.MealyMachine;

/** Turns a Mealy machine into an automaton, and back. */
final class Machines {
    private Machines() {}

    /** An automaton with no course, whose transitions stand until the trace contradicts them. */
    static void remember(MealyMachine machine, Automaton automaton) {
        for (int state = 0; state < machine.size(); state++) {
            automaton.newState().isRemembered = true;
        }
        for (State state : automaton.states) {
            for (int action = 0; action < machine.actionCount(); action++) {
                IntList reading = machine.reading(state.id, action);
                if (machine.next(state.id, action) != UNKNOWN && !reading.contains(UNKNOWN)) {
                    State target = automaton.states.get(machine.next(state.id, action));
                    automaton.remember(state, automaton.trace.symbolOf(action, reading.toIntArray()), target, target);
                }
            }
        }
    }

    /** The usual transitions. An action that has not been tried in a state is unknown there. */
    static MealyMachine of(Automaton automaton, State current) {
        List<State> states = automaton.states.stream()
                .filter(state -> state.isLive() || state.isRemembered)
                .toList();
        int actions = automaton.trace.actionCount();
        int[] numbers = new int[automaton.states.size()];
        for (int i = 0; i < states.size(); i++) {
            numbers[states.get(i).id] = i;
        }
        int[] targets = new int[states.size() * actions];
        int[] symbols = new int[targets.length];
        for (int edge = 0; edge < targets.length; edge++) {
            Transition usual = states.get(edge / actions).usual(edge % actions);
            symbols[edge] = usual == null ? UNKNOWN : usual.symbol;
            targets[edge] = usual == null ? UNKNOWN : numbers[usual.target.id];
        }
        return automaton.trace.machineOf(targets, symbols, numbers[current.id]);
    }
}
