package org.wander.world;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Simulator;
import org.wander.model.UpdateGraph;

/** A world that behaves as a given, complete model does. */
public class ModelWorld implements SimulatedWorld {
    private final LabelledModel definition;
    private Simulator simulator;

    public ModelWorld(LabelledModel definition) {
        this.definition = definition;
        this.simulator = definition.model().simulator();
    }

    @Override
    public List<String> actions() {
        return definition.actions();
    }

    @Override
    public List<String> sensors() {
        return definition.sensors();
    }

    @Override
    public List<String> values() {
        return definition.values();
    }

    @Override
    public void act(int action, int[] reading) {
        simulator.step(action, reading);
    }

    @Override
    public Model truth() {
        return simulator.model();
    }

    @Override
    public void save(DataOutput out) throws IOException {
        Model now = truth();
        if (now instanceof UpdateGraph graph) {
            for (int c = 0; c < graph.size(); c++) {
                out.writeInt(graph.value(c));
            }
        } else {
            out.writeInt(((MealyMachine) now).current());
        }
    }

    @Override
    public void restore(DataInput in) throws IOException {
        if (definition.model() instanceof UpdateGraph graph) {
            int[] values = new int[graph.size()];
            for (int c = 0; c < values.length; c++) {
                values[c] = in.readInt();
            }
            simulator = graph.withValues(values).simulator();
        } else {
            simulator = ((MealyMachine) definition.model())
                    .withCurrent(in.readInt())
                    .simulator();
        }
    }
}
