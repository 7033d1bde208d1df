package org.wander.learn.steps;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;
import org.wander.world.ModelWorld;

/** Random binary worlds with no promise of structure: they may have traps, constants and duplicates. */
public final class SmallWorlds {
    private SmallWorlds() {}

    /** An update graph whose first classes are sensed. */
    public static UpdateGraph graph(int size, int actions, int sensors, UniformRandomProvider random) {
        int[][] sources = IntStream.range(0, actions)
                .mapToObj(action -> random.ints(size, 0, size).toArray())
                .toArray(int[][]::new);
        return new UpdateGraph(
                sources,
                IntStream.range(0, sensors).toArray(),
                random.ints(size, 0, 2).toArray());
    }

    public static MealyMachine machine(int size, int actions, int sensors, UniformRandomProvider random) {
        int[] targets = random.ints((long) size * actions, 0, size).toArray();
        int[] outputs = random.ints((long) size * actions * sensors, 0, 2).toArray();
        return new MealyMachine(actions, sensors, targets, outputs, 0);
    }

    /** A lock that reads 0 until the last action of its combination. A wrong action puts it back at the start. */
    public static MealyMachine silentLock(int actions, int... combination) {
        int[] targets = new int[combination.length * actions];
        int[] outputs = new int[targets.length];
        for (int state = 0; state < combination.length; state++) {
            int right = state * actions + combination[state];
            targets[right] = (state + 1) % combination.length;
            outputs[right] = targets[right] == 0 ? 1 : 0;
        }
        return new MealyMachine(actions, 1, targets, outputs, 0);
    }

    public static ModelWorld world(Model model) {
        return new ModelWorld(new LabelledModel(
                model, names("a", model.actionCount()), names("s", model.sensorCount()), List.of("0", "1")));
    }

    private static List<String> names(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(i -> prefix + i).toList();
    }
}
