package org.wander.world;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.Model;
import org.wander.model.Simulator;
import org.wander.model.UpdateGraph;

/** What the built-in worlds share in building and reading their update graphs. */
final class Graphs {
    private static final int SCRAMBLING_MOVES = 2000;

    private Graphs() {}

    /** One entry for each class: its source under an action, or its value. */
    static int[] table(int size, IntUnaryOperator entry) {
        return IntStream.range(0, size).map(entry).toArray();
    }

    /** The model after a long random walk. */
    static Model scrambled(Model model, UniformRandomProvider random) {
        Simulator simulator = model.simulator();
        int[] reading = new int[model.sensorCount()];
        for (int move = 0; move < SCRAMBLING_MOVES; move++) {
            simulator.step(random.nextInt(model.actionCount()), reading);
        }
        return simulator.model();
    }

    /** The current value of each class of a world that is an update graph. */
    static int[] valuesOf(SimulatedWorld world) {
        UpdateGraph graph = (UpdateGraph) world.truth();
        return table(graph.size(), graph::value);
    }

    static List<String> numbered(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(i -> prefix + i).toList();
    }
}
