package org.wander.model;

import static org.wander.model.Model.UNKNOWN;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Renumbers a model to go with other lists of names. */
public final class Renaming {
    private Renaming() {}

    /**
     * What an action does that the model lacks is unknown, and so is a value that is not listed. The model must have
     * every sensor, unless there is one on each side.
     */
    public static Model of(
            LabelledModel labelled, List<String> actionNames, List<String> sensorNames, List<String> valueNames) {
        int[] actions = numbers(actionNames, labelled.actions());
        int[] sensors = labelled.sensors().size() == 1 ? new int[1] : numbers(sensorNames, labelled.sensors());
        int[] values = numbers(labelled.values(), valueNames);
        IntUnaryOperator renumber = value -> value == UNKNOWN ? UNKNOWN : values[value];
        int size = labelled.model().size();
        if (labelled.model() instanceof UpdateGraph graph) {
            int[][] sources = new int[actions.length][];
            Arrays.setAll(
                    sources, a -> table(size, c -> actions[a] == UNKNOWN ? UNKNOWN : graph.source(c, actions[a])));
            return new UpdateGraph(
                    sources,
                    table(sensors.length, s -> graph.sensorClass(sensors[s])),
                    table(size, c -> renumber.applyAsInt(graph.value(c))));
        }
        MealyMachine machine = (MealyMachine) labelled.model();
        IntUnaryOperator sourceOf = t -> actions[t % actions.length] == UNKNOWN ? UNKNOWN : t / actions.length;
        int[] targets =
                table(size * actions.length, t -> machine.next(sourceOf.applyAsInt(t), actions[t % actions.length]));
        int[] outputs = table(targets.length * sensors.length, i -> {
            int t = i / sensors.length;
            return renumber.applyAsInt(
                    machine.output(sourceOf.applyAsInt(t), actions[t % actions.length], sensors[i % sensors.length]));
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
