package org.wander.model;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A Mealy machine as the thesis sees a world, where sensors read the state: a situation is a state together with a
 * reading that leads into it.
 */
final class Situations {
    private final MealyMachine machine;
    private final Interner<Situation> situations = new Interner<>();
    private final int[] afterTransition;
    private final int[] states;
    private final int current;

    private record Situation(int state, IntArrayList reading) {}

    Situations(MealyMachine machine) {
        this.machine = machine;
        afterTransition = new int[machine.size() * actionCount()];
        Arrays.setAll(afterTransition, t -> {
            int state = t / actionCount();
            int action = t % actionCount();
            return situations.id(new Situation(machine.next(state, action), reading(state, action)));
        });
        // No one reads the sensors before the first action, so any reading will do for the current state.
        current = situations.id(situations.items().stream()
                .filter(situation -> situation.state() == machine.current())
                .findFirst()
                .orElseGet(() -> new Situation(machine.current(), reading(machine.current(), 0))));
        states = situations.items().stream().mapToInt(Situation::state).toArray();
    }

    int actionCount() {
        return machine.actionCount();
    }

    int sensorCount() {
        return machine.sensorCount();
    }

    int size() {
        return states.length;
    }

    int current() {
        return current;
    }

    int next(int situation, int action) {
        return afterTransition[states[situation] * actionCount() + action];
    }

    int value(int situation, int sensor) {
        return situations.items().get(situation).reading().getInt(sensor);
    }

    private IntArrayList reading(int state, int action) {
        return IntArrayList.toList(IntStream.range(0, sensorCount()).map(s -> machine.output(state, action, s)));
    }
}
