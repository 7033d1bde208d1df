package org.wander.world;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;

/**
 * A random, strongly connected Mealy machine with one sensor. Targets and readings are uniform, except that one action
 * of each state follows a random cycle through all the states. Small ones may have states that behave alike.
 */
public final class RandomMealyWorld extends ModelWorld {
    public RandomMealyWorld(int size, int actionCount, int valueCount, UniformRandomProvider random) {
        super(new LabelledModel(
                machine(size, actionCount, valueCount, random),
                Graphs.numbered("a", actionCount),
                List.of("output"),
                Graphs.numbered("v", valueCount)));
    }

    private static MealyMachine machine(int size, int actionCount, int valueCount, UniformRandomProvider random) {
        int[] targets = new int[size * actionCount];
        int[] outputs = new int[size * actionCount];
        Arrays.setAll(targets, transition -> random.nextInt(size));
        Arrays.setAll(outputs, transition -> random.nextInt(valueCount));
        int[] cycle = ArraySampler.shuffle(random, IntStream.range(0, size).toArray());
        for (int i = 0; i < size; i++) {
            targets[cycle[i] * actionCount + random.nextInt(actionCount)] = cycle[(i + 1) % size];
        }
        return new MealyMachine(actionCount, 1, targets, outputs, 0);
    }
}
