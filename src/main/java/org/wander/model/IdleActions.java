package org.wander.model;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The actions that have never done anything of their own. A user lists an action because it does something, so each is
 * a sign of a part of the world that has not been found.
 */
public final class IdleActions {
    private IdleActions() {}

    /**
     * The actions that do just what another does, and those that change nothing and give no reading of their own. In a
     * machine of one state, no action has done anything.
     */
    public static IntList of(MealyMachine machine) {
        Map<IntList, Integer> actionsByEffect = new HashMap<>();
        Map<IntList, Integer> actionsByReading = new HashMap<>();
        for (int a = 0; a < machine.actionCount(); a++) {
            int action = a;
            actionsByEffect.merge(effect(machine, action), 1, Integer::sum);
            IntStream.range(0, machine.size())
                    .mapToObj(state -> machine.reading(state, action))
                    .distinct()
                    .forEach(reading -> actionsByReading.merge(reading, 1, Integer::sum));
        }
        return IntArrayList.toList(IntStream.range(0, machine.actionCount())
                .filter(action -> machine.size() == 1
                        || actionsByEffect.getOrDefault(effect(machine, action), 0) > 1
                        || (isVoid(machine, action)
                                && actionsByReading.getOrDefault(machine.reading(0, action), 0) > 1)));
    }

    private static IntList effect(MealyMachine machine, int action) {
        IntList effect = new IntArrayList();
        for (int state = 0; state < machine.size(); state++) {
            effect.add(machine.next(state, action));
            effect.addAll(machine.reading(state, action));
        }
        return effect;
    }

    /** Whether the action leaves every state as it is, and always reads the same. */
    public static boolean isVoid(MealyMachine machine, int action) {
        IntList usual = machine.reading(0, action);
        return IntStream.range(0, machine.size())
                .allMatch(state -> machine.next(state, action) == state
                        && machine.reading(state, action).equals(usual));
    }
}
