package org.wander.model;

import java.util.List;

/** A model with the names of its actions, sensors and values, each list indexed by the model's numbers. */
public record LabelledModel(Model model, List<String> actions, List<String> sensors, List<String> values, Costs costs) {
    public LabelledModel {
        actions = List.copyOf(actions);
        sensors = List.copyOf(sensors);
        values = List.copyOf(values);
    }

    public LabelledModel(Model model, List<String> actions, List<String> sensors, List<String> values) {
        this(model, actions, sensors, values, Costs.EVEN);
    }

    /** The model in its start state, which only one with a reset has. */
    public LabelledModel atStart() {
        if (!costs.hasReset()) {
            throw new InputException("the model has no start state, as it was learned with no 'reset'");
        }
        return with(model.after(costs.reset()));
    }

    /** One of this model's parts, under its own names. */
    public LabelledModel of(Parts.Part part) {
        return new LabelledModel(
                part.model(),
                part.actions().intStream().mapToObj(actions::get).toList(),
                part.sensors().intStream().mapToObj(sensors::get).toList(),
                values);
    }

    /** Another model under the same names. */
    public LabelledModel with(Model other) {
        return new LabelledModel(other, actions, sensors, values, costs);
    }
}
