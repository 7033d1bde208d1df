package org.wander.world;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.wander.model.LabelledModel;
import org.wander.model.Tables;
import org.wander.model.UpdateGraph;

/** A row of cells that each action shuffles in its own fixed, random way. The robot sees the first. */
public final class RandomPermutation extends ModelWorld {
    public RandomPermutation(int size, int actionCount, int valueCount, UniformRandomProvider random) {
        super(definition(size, actionCount, valueCount, random));
    }

    private static LabelledModel definition(int size, int actionCount, int valueCount, UniformRandomProvider random) {
        int[][] sources = new int[actionCount][];
        Arrays.setAll(sources, action -> ArraySampler.shuffle(random, Tables.of(size, c -> c)));
        int[] values = ArraySampler.shuffle(random, Tables.of(size, c -> c % valueCount));
        return new LabelledModel(
                new UpdateGraph(sources, new int[] {0}, values),
                Graphs.numbered("shuffle-", actionCount),
                List.of("first"),
                Graphs.numbered("", valueCount));
    }
}
