package org.wander.world;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import org.wander.model.MealyMachine;
import org.wander.model.Tables;

/** What the built-in worlds with conditional effects share. Such a world is small as states and huge as tests. */
final class Machines {
    private Machines() {}

    /** A machine whose one sensor shows something of the state that an action has led to. */
    static MealyMachine moore(int states, int actions, IntBinaryOperator next, IntUnaryOperator view, int current) {
        int[] targets = Tables.of(states * actions, t -> next.applyAsInt(t / actions, t % actions));
        return new MealyMachine(
                actions, 1, targets, Arrays.stream(targets).map(view).toArray(), current);
    }

    /** The current state of a world that is a machine. */
    static int stateOf(SimulatedWorld world) {
        return ((MealyMachine) world.truth()).current();
    }
}
