package org.wander.learn.diversity;

import org.wander.learn.Trace;
import org.wander.model.Model;
import org.wander.model.Simulator;

/** Keeps a model in step with the trace while no theory is taking the ticks in. */
final class Coasting {
    private final Simulator simulator;
    private final Trace trace;
    private final int[] reading;
    private int nextTick;

    /** The model is in the state just before {@code nextTick}. */
    Coasting(Model model, Trace trace, int nextTick) {
        this.simulator = model.simulator();
        this.trace = trace;
        this.nextTick = nextTick;
        reading = new int[trace.sensorCount()];
        catchUp();
    }

    void catchUp() {
        for (; nextTick < trace.length(); nextTick++) {
            simulator.step(trace.action(nextTick), reading);
            for (int sensor = 0; sensor < reading.length; sensor++) {
                reading[sensor] = trace.value(nextTick, sensor);
            }
            simulator.fillIn(reading);
        }
    }

    Model model() {
        return simulator.model();
    }
}
