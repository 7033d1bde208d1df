package org.wander.learn.graph;

import static org.wander.model.Model.UNKNOWN;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.wander.learn.steps.Step;
import org.wander.model.Simulator;
import org.wander.model.Test;
import org.wander.model.UpdateGraph;

/**
 * Finds the values of a finished graph (section 3.1). Each class starts with a variable in place of a value. Actions
 * move the variables about, and one that reaches a sensor is solved.
 */
final class ValueSolver {
    private final Simulator variables;
    private final int[] solutions;
    private final int[] sensed;

    ValueSolver(UpdateGraph graph, int[] reading) {
        variables = graph.withValues(IntStream.range(0, graph.size()).toArray()).simulator();
        solutions = new int[graph.size()];
        sensed = IntStream.range(0, reading.length).map(graph::sensorClass).toArray();
        Arrays.fill(solutions, UNKNOWN);
        solveSensed(reading);
    }

    /** Runs the test of a class whose variable is unsolved, until there is none. */
    Step<?> solve(IntFunction<Test> testOf) {
        UpdateGraph graph = model();
        OptionalInt unsolved = IntStream.range(0, graph.size())
                .filter(c -> graph.value(c) == UNKNOWN)
                .findFirst();
        return unsolved.isEmpty()
                ? Step.DONE
                : Step.act(testOf.apply(unsolved.getAsInt()).actions()).thenDo(() -> solve(testOf));
    }

    void follow(int action, int[] reading) {
        variables.step(action, sensed);
        solveSensed(reading);
    }

    private void solveSensed(int[] reading) {
        for (int sensor = 0; sensor < sensed.length; sensor++) {
            if (solutions[sensed[sensor]] == UNKNOWN) {
                solutions[sensed[sensor]] = reading[sensor];
            }
        }
    }

    UpdateGraph model() {
        UpdateGraph graph = (UpdateGraph) variables.model();
        int[] values = new int[graph.size()];
        Arrays.setAll(values, c -> solutions[graph.value(c)]);
        return graph.withValues(values);
    }
}
