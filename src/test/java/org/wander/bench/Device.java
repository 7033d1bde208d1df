package org.wander.bench;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.wander.Wander;
import org.wander.model.Interner;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.sim.Simulation;
import org.wander.world.ModelWorld;

/** A device with one sensor, given by a start and a step function. Its state is a few numbers. */
public record Device(String name, List<String> actions, List<Integer> start, BiFunction<int[], String, String> step) {
    /** {@code step} changes the numbers in place, and returns the reading. */
    public static Device of(String name, String actions, BiFunction<int[], String, String> step, Integer... start) {
        return new Device(name, List.of(actions.split(" ")), List.of(start), step);
    }

    /** The device as a black box. */
    public UnaryOperator<String> box() {
        int[] state = start.stream().mapToInt(Integer::intValue).toArray();
        return action -> step.apply(state, action);
    }

    public LabelledModel model() {
        Interner<List<Integer>> states = new Interner<>();
        Interner<String> values = new Interner<>();
        IntArrayList targets = new IntArrayList();
        IntArrayList outputs = new IntArrayList();
        states.id(start);
        for (int id = 0; id < states.size(); id++) {
            for (String action : actions) {
                int[] state = states.items().get(id).stream()
                        .mapToInt(Integer::intValue)
                        .toArray();
                outputs.add(values.id(step.apply(state, action)));
                targets.add(states.id(Arrays.stream(state).boxed().toList()));
            }
        }
        MealyMachine machine = new MealyMachine(actions.size(), 1, targets.toIntArray(), outputs.toIntArray(), 0);
        return new LabelledModel(machine, actions, List.of("reading"), values.items());
    }

    /** A robot in a copy of the device that can be scored. */
    public Wander robot(long seed) {
        return Wander.in(new ModelWorld(model())).seed(seed);
    }

    Simulation simulation(long seed, long maxTicks) {
        return new Simulation(List.of(robot(seed).maxTicks(maxTicks).robot("robot")));
    }

    @Override
    public String toString() {
        return name;
    }
}
