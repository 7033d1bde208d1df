package org.wander.learn.diversity;

import java.util.Arrays;
import org.wander.learn.Trace;
import org.wander.model.Model;
import org.wander.model.Simulator;
import org.wander.model.UpdateGraph;

/** Keeps a model in step with the trace, without learning anything but values. */
final class Coasting {
    private final UpdateGraph graph;
    private final Trace trace;
    private final int[] reading;
    private Simulator simulator;
    private int nextTick;

    /** The graph is in the state just before {@code nextTick}. */
    Coasting(UpdateGraph graph, Trace trace, int nextTick) {
        this.graph = graph;
        this.trace = trace;
        this.nextTick = nextTick;
        reading = new int[trace.sensorCount()];
        simulator = graph.simulator();
        catchUp();
    }

    void catchUp() {
        for (; nextTick < trace.length(); nextTick++) {
            if (trace.breaksBefore(nextTick)) {
                loseTrack();
            }
            simulator.step(trace.action(nextTick), reading);
            Arrays.setAll(reading, sensor -> trace.value(nextTick, sensor));
            simulator.fillIn(reading);
        }
    }

    void loseTrack() {
        int[] values = new int[graph.size()];
        Arrays.fill(values, Model.UNKNOWN);
        simulator = graph.withValues(values).simulator();
    }

    Model model() {
        return simulator.model();
    }
}
