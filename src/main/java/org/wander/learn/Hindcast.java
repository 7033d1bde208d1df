package org.wander.learn;

import static org.wander.model.Model.UNKNOWN;

import java.util.stream.IntStream;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Simulator;
import org.wander.model.UpdateGraph;

/** Runs a model over the trace that it was learned from, starting in no known state. */
public final class Hindcast {
    private final Trace trace;
    private int explainedFrom;
    private long valuesPredicted;
    private int ticksPredicted;

    private Hindcast(Model model, Trace trace) {
        this.trace = trace;
        if (model instanceof MealyMachine machine) {
            follow(machine);
        } else if (model instanceof UpdateGraph graph) {
            follow(graph);
        } else {
            locate(model);
        }
    }

    /** The tick since which the model has accounted for every reading. */
    public static int explainedFrom(Model model, Trace trace) {
        return new Hindcast(model, trace).explainedFrom;
    }

    /** The share of the readings that it foretells. */
    public static double accuracy(Model model, Trace trace) {
        return (double) new Hindcast(model, trace).ticksPredicted / Math.max(1, trace.length());
    }

    /** Roughly what it takes to write down the model, and then the values that it does not foretell. */
    public static double bits(Model model, Trace trace) {
        double perValue = Bits.toChoose(Math.max(2, trace.distinctReadings())) / trace.sensorCount();
        double perEdge =
                Bits.toChoose(model.size()) + (model instanceof MealyMachine ? perValue * trace.sensorCount() : 0);
        long missed = (long) trace.length() * trace.sensorCount() - new Hindcast(model, trace).valuesPredicted;
        // Which values are missed must be said too.
        return perEdge * model.size() * model.actionCount() + (perValue + 1) * (double) missed;
    }

    private void follow(MealyMachine machine) {
        PossibleStates possible = new PossibleStates(machine, trace, 0);
        int[] predicted = new int[trace.sensorCount()];
        for (int tick = 0; tick < trace.length(); tick++) {
            for (int sensor = 0; sensor < predicted.length; sensor++) {
                predicted[sensor] = machine.output(possible.first(), trace.action(tick), sensor);
            }
            score(tick, predicted);
            possible.advance();
        }
        explainedFrom = possible.explainedFrom();
    }

    private void follow(UpdateGraph graph) {
        UpdateGraph blank = graph.withValues(
                IntStream.range(0, graph.size()).map(_ -> UNKNOWN).toArray());
        Simulator simulator = blank.simulator();
        int[] predicted = new int[trace.sensorCount()];
        for (int tick = 0; tick < trace.length(); tick++) {
            simulator = trace.breaksBefore(tick) ? blank.simulator() : simulator;
            simulator.step(trace.action(tick), predicted);
            score(tick, predicted);
            if (trace.contradicts(tick, predicted)) {
                explainedFrom = tick + 1;
                simulator = blank.simulator();
            }
            simulator.fillIn(trace.reading(tick));
        }
    }

    /** Other kinds are not learned from logs, so their predictions are not scored. */
    private void locate(Model model) {
        Whereabouts whereabouts = Whereabouts.since(0, model, trace);
        for (int tick = 0; tick < trace.length(); tick++) {
            whereabouts = trace.breaksBefore(tick) ? Whereabouts.since(tick, model, trace) : whereabouts;
            if (!whereabouts.hear(tick)) {
                explainedFrom = tick + 1;
                whereabouts = Whereabouts.since(tick + 1, model, trace);
            }
        }
    }

    private void score(int tick, int[] predicted) {
        int hits = 0;
        for (int sensor = 0; sensor < predicted.length; sensor++) {
            hits += predicted[sensor] == trace.value(tick, sensor) ? 1 : 0;
        }
        valuesPredicted += hits;
        ticksPredicted += hits == predicted.length ? 1 : 0;
    }
}
