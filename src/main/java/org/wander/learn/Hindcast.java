package org.wander.learn;

import static org.wander.model.Model.UNKNOWN;

import java.util.stream.IntStream;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Simulator;
import org.wander.model.UpdateGraph;

/** Runs a model over the trace that it was learned from, starting in no known state. */
public final class Hindcast {
    private Hindcast() {}

    /** The tick since which the model has accounted for every reading. */
    public static int explainedFrom(Model model, Trace trace) {
        return model instanceof MealyMachine machine
                ? PossibleStates.after(machine, trace, 0).explainedFrom()
                : explainedFrom((UpdateGraph) model, trace);
    }

    private static int explainedFrom(UpdateGraph graph, Trace trace) {
        UpdateGraph blank = graph.withValues(
                IntStream.range(0, graph.size()).map(unused -> UNKNOWN).toArray());
        Simulator simulator = blank.simulator();
        int[] predicted = new int[trace.sensorCount()];
        int from = 0;
        for (int tick = 0; tick < trace.length(); tick++) {
            simulator.step(trace.action(tick), predicted);
            boolean isWrong = !trace.breaksBefore(tick) && trace.contradicts(tick, predicted);
            if (isWrong || trace.breaksBefore(tick)) {
                from = isWrong ? tick + 1 : from;
                simulator = blank.simulator();
            }
            simulator.fillIn(trace.reading(tick));
        }
        return from;
    }
}
