package org.wander.world;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.wander.model.LabelledModel;
import org.wander.model.Model;
import org.wander.model.Simulator;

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
        truth().writeState(out);
    }

    @Override
    public void restore(DataInput in) throws IOException {
        simulator = definition.model().readState(in).simulator();
    }
}
