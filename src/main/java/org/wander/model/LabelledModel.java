package org.wander.model;

import java.util.List;

/** A model with the names of its actions, sensors and values, each list indexed by the model's numbers. */
public record LabelledModel(Model model, List<String> actions, List<String> sensors, List<String> values) {
    public LabelledModel {
        actions = List.copyOf(actions);
        sensors = List.copyOf(sensors);
        values = List.copyOf(values);
    }

    /** Another model under the same names. */
    public LabelledModel with(Model other) {
        return new LabelledModel(other, actions, sensors, values);
    }
}
