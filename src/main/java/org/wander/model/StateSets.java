package org.wander.model;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.stream.IntStream;

/** The subset construction, for a machine that could be in any of several states. */
public final class StateSets {
    /** Past this many states in all the sets together, what a further set leads to is left unknown. */
    private static final int MAX_MEMBERS = 2_000_000;

    private StateSets() {}

    /** A model that predicts a value wherever all the states that this one could be in agree on it. */
    public static LabelledModel resolve(LabelledModel labelled) {
        if (!(labelled.model() instanceof MealyMachine machine)) {
            return labelled;
        }
        IntList possible = machine.current() == UNKNOWN
                ? IntArrayList.toList(IntStream.range(0, machine.size()))
                : machine.possibleStates();
        return possible.isEmpty() ? labelled : labelled.with(ofSets(machine, possible));
    }

    private static MealyMachine ofSets(MealyMachine machine, IntList possible) {
        Interner<IntList> sets = new Interner<>();
        sets.id(IntArrayList.toList(possible.intStream().sorted()));
        IntArrayList targets = new IntArrayList();
        IntArrayList outputs = new IntArrayList();
        for (int id = 0, members = 0; id < sets.size(); id++) {
            IntList set = sets.items().get(id);
            for (int a = 0; a < machine.actionCount(); a++) {
                int action = a;
                IntList next = IntArrayList.toList(set.intStream()
                        .map(state -> machine.next(state, action))
                        .sorted()
                        .distinct());
                members += next.size() > 1 && members <= MAX_MEMBERS ? next.size() : 0;
                boolean isLost = next.getInt(0) == UNKNOWN || (next.size() > 1 && members > MAX_MEMBERS);
                targets.add(isLost ? UNKNOWN : sets.id(next));
                for (int sensor = 0; sensor < machine.sensorCount(); sensor++) {
                    outputs.add(agreedValue(machine, set, action, sensor));
                }
            }
        }
        return new MealyMachine(
                machine.actionCount(), machine.sensorCount(), targets.toIntArray(), outputs.toIntArray(), 0);
    }

    private static int agreedValue(MealyMachine machine, IntList states, int action, int sensor) {
        int value = machine.output(states.getInt(0), action, sensor);
        return states.intStream().allMatch(state -> machine.output(state, action, sensor) == value) ? value : UNKNOWN;
    }
}
