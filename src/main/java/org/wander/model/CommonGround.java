package org.wander.model;

import static org.wander.model.Model.UNKNOWN;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Two models cut down to the actions and sensors that both name, and numbered alike, ready for a {@link Comparison}.
 * Where each has just one sensor, its name does not matter, since machine files give none.
 */
public record CommonGround(LabelledModel first, LabelledModel second) {
    /** The names that are in both lists, in the order of the first. */
    public static List<String> shared(List<String> first, List<String> second) {
        return first.stream().filter(Set.copyOf(second)::contains).toList();
    }

    public static boolean hasOneSensorEach(LabelledModel first, LabelledModel second) {
        return first.sensors().size() == 1 && second.sensors().size() == 1;
    }

    /** The models must share an action and a sensor. */
    public static CommonGround of(LabelledModel first, LabelledModel second) {
        List<String> actions = shared(first.actions(), second.actions());
        boolean oneEach = hasOneSensorEach(first, second);
        List<String> sensors = oneEach ? first.sensors() : shared(first.sensors(), second.sensors());
        Interner<String> values = new Interner<>();
        Model firstPart = part(first, actions, sensors, values);
        Model secondPart = part(second, actions, oneEach ? second.sensors() : sensors, values);
        LabelledModel labelled = new LabelledModel(firstPart, actions, sensors, values.items());
        return new CommonGround(labelled, labelled.with(secondPart));
    }

    private static Model part(
            LabelledModel whole, List<String> actionNames, List<String> sensorNames, Interner<String> values) {
        int[] actions = numbers(actionNames, whole.actions());
        int[] sensors = numbers(sensorNames, whole.sensors());
        int[] valueNumbers = whole.values().stream().mapToInt(values::id).toArray();
        IntUnaryOperator renumber = value -> value == UNKNOWN ? UNKNOWN : valueNumbers[value];
        int size = whole.model().size();
        if (whole.model() instanceof UpdateGraph graph) {
            int[][] sources = new int[actions.length][];
            Arrays.setAll(sources, a -> table(size, c -> graph.source(c, actions[a])));
            return new UpdateGraph(
                    sources,
                    table(sensors.length, s -> graph.sensorClass(sensors[s])),
                    table(size, c -> renumber.applyAsInt(graph.value(c))));
        }
        MealyMachine machine = (MealyMachine) whole.model();
        int[] targets =
                table(size * actions.length, t -> machine.next(t / actions.length, actions[t % actions.length]));
        int[] outputs = table(targets.length * sensors.length, i -> {
            int t = i / sensors.length;
            return renumber.applyAsInt(
                    machine.output(t / actions.length, actions[t % actions.length], sensors[i % sensors.length]));
        });
        return new MealyMachine(actions.length, sensors.length, targets, outputs, machine.current());
    }

    private static int[] numbers(List<String> names, List<String> all) {
        Interner<String> numbered = new Interner<>();
        all.forEach(numbered::id);
        return names.stream().mapToInt(numbered::find).toArray();
    }

    private static int[] table(int length, IntUnaryOperator entry) {
        return IntStream.range(0, length).map(entry).toArray();
    }
}
