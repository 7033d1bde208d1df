package org.wander.learn.diversity;

import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.wander.model.Simulator;
import org.wander.model.UpdateGraph;

/** Update graphs with constants, copies, long cycles and no inverse actions. */
public final class RandomGraphs {
    private static final int SETTLING_MOVES = 2000;

    private RandomGraphs() {}

    /** The graph with the sources of two classes swapped under one action. */
    static UpdateGraph swapped(UpdateGraph graph, int action, int first, int second) {
        int[][] sources = graph.sources();
        ArrayUtils.swap(sources[action], first, second);
        return graph.withSources(sources);
    }

    /** A graph after a long random walk, by when it has lost the values that it cannot keep. */
    public static UpdateGraph of(int maxVariables, UniformRandomProvider random) {
        int variables = 2 + random.nextInt(maxVariables - 1);
        int valueCount = 2 + random.nextInt(3);
        int size = variables + random.nextInt(valueCount + 1);
        int[][] sources = new int[1 + random.nextInt(4)][];
        for (int action = 0; action < sources.length; action++) {
            sources[action] = IntStream.range(0, size).toArray();
            int[] cycle =
                    ArraySampler.shuffle(random, IntStream.range(0, variables).toArray());
            int length = random.nextBoolean() ? variables : random.nextInt(variables + 1);
            for (int i = 0; i < length; i++) {
                sources[action][cycle[i]] = cycle[(i + 1) % length];
            }
            for (int copies = random.nextInt(5) - 2; copies > 0; copies--) {
                sources[action][random.nextInt(variables)] = random.nextInt(size);
            }
        }
        int[] values = IntStream.range(0, size)
                .map(c -> c < variables ? random.nextInt(valueCount) : c - variables)
                .toArray();
        int[] sensors = random.ints(1 + random.nextInt(2), 0, variables).toArray();
        Simulator simulator = new UpdateGraph(sources, sensors, values).simulator();
        random.ints(SETTLING_MOVES, 0, sources.length).forEach(a -> simulator.step(a, new int[sensors.length]));
        return (UpdateGraph) simulator.model();
    }
}
