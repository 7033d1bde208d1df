package org.wander.model;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * An immutable description of a finite-state world together with its current state.
 *
 * <p>Actions, sensors and values are numbered from 0; {@link LabelledModel} adds their names. A reading holds one
 * value per sensor. Any part of a model may be {@link #UNKNOWN}, and so is whatever depends on that part.
 */
public sealed interface Model permits UpdateGraph, MealyMachine, ControlledGraph, Parts {
    /** Stands for a value, class or state that is not known. */
    int UNKNOWN = -1;

    /** The name of the representation in stored files. */
    String kind();

    int actionCount();

    int sensorCount();

    /** The number of test classes, of states, or of both. */
    int size();

    /** The number of transitions whose target is unknown, or of edges whose source is. */
    long unknownEdges();

    /** Every value that it holds or can read, with repeats. */
    IntStream valuesUsed();

    /** A new simulator that starts in the current state. */
    Simulator simulator();

    /** Writes all that an action can change. Checkpoints keep these bytes. */
    void writeState(DataOutput out) throws IOException;

    /** The same model in a state that {@link #writeState} wrote. */
    Model readState(DataInput in) throws IOException;

    /** The same model once it has taken the actions. */
    default Model after(int... actions) {
        return run(actions, new int[sensorCount()]).model();
    }

    /** The same model once it has taken so many random actions. */
    default Model afterRandomWalk(int length, UniformRandomProvider random) {
        return after(random.ints(length, 0, actionCount()).toArray());
    }

    /** Whether it predicts every reading of every future. */
    default boolean isFullyKnown() {
        return Comparison.shortestUnknown(this).isEmpty();
    }

    /** What the sensors read after the last of the actions, of which there must be at least one. */
    default int[] lastReading(int... actions) {
        int[] reading = new int[sensorCount()];
        run(actions, reading);
        return reading;
    }

    /** A model of the same kind and predictions without unreachable or duplicate parts, in breadth-first order. */
    Model minimal();

    private Simulator run(int[] actions, int[] reading) {
        Simulator simulator = simulator();
        for (int action : actions) {
            simulator.step(action, reading);
        }
        return simulator;
    }
}
