package org.wander.model;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Two models cut down to the actions and sensors that both name, and numbered alike, ready for a {@link Comparison}.
 * Where each has just one sensor, its name does not matter, since machine files give none.
 */
public record CommonGround(LabelledModel first, LabelledModel second) {
    /** The names that are in both lists, in the order of the first. */
    public static List<String> shared(List<String> first, List<String> second) {
        return first.stream().filter(Set.copyOf(second)::contains).toList();
    }

    public static boolean hasOneSensorEach(List<String> first, List<String> second) {
        return first.size() == 1 && second.size() == 1;
    }

    /** The names of the actions that take both models to their starts; none unless both have a reset. */
    public static List<String> resets(LabelledModel first, LabelledModel second) {
        return first.costs().hasReset() && second.costs().hasReset()
                ? Stream.of(first, second)
                        .map(model -> model.actions().get(model.costs().reset()))
                        .distinct()
                        .toList()
                : List.of();
    }

    /** The models must share an action and a sensor. */
    public static CommonGround of(LabelledModel first, LabelledModel second) {
        List<String> actions = shared(first.actions(), second.actions());
        boolean oneEach = hasOneSensorEach(first.sensors(), second.sensors());
        List<String> sensors = oneEach ? first.sensors() : shared(first.sensors(), second.sensors());
        if (actions.isEmpty() || sensors.isEmpty()) {
            throw new InputException(
                    "the models have no " + (actions.isEmpty() ? "actions" : "sensors") + " in common");
        }
        List<String> values = Stream.concat(first.values().stream(), second.values().stream())
                .distinct()
                .toList();
        LabelledModel labelled =
                new LabelledModel(Renaming.of(first, actions, sensors, values), actions, sensors, values);
        return new CommonGround(labelled, labelled.with(Renaming.of(second, actions, sensors, values)));
    }
}
