package org.wander.world.locks;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.wander.model.InputException;
import org.wander.model.UpdateGraph;

/**
 * The example of section 4.2. Variables {@code 2c} and {@code 2c + 1} form column {@code c}. The first column is always
 * red over green, and each of the others copies the column on its left in one of four ways, depending on the action.
 * Two of the ways leave a single colour, so a random walk carries both colours only a few columns to the right.
 */
public final class ColumnLock extends Lock {
    public static final int RED = 0;
    public static final int GREEN = 1;

    private static final List<String> ACTIONS = List.of("p", "q", "r", "s");

    /** A lock of {@code size} variables, wired and scrambled at random. */
    public ColumnLock(int size, UniformRandomProvider random) {
        super(scrambled(wired(size, random), random), ACTIONS, List.of("red", "green"));
    }

    private static UpdateGraph wired(int size, UniformRandomProvider random) {
        if (size % 2 != 0) {
            throw new InputException("'size' must be even, as each column holds two variables, not " + size);
        }
        int[][] sources = new int[ACTIONS.size()][size];
        PermutationSampler wirings = new PermutationSampler(random, ACTIONS.size(), ACTIONS.size());
        for (int top = 0; top < size; top += 2) {
            int[] ways = wirings.sample();
            for (int action = 0; action < ways.length; action++) {
                sources[action][top] = top == 0 ? 0 : top - 2 + ways[action] / 2;
                sources[action][top + 1] = top == 0 ? 1 : top - 2 + ways[action] % 2;
            }
        }
        int[] values = new int[size];
        values[0] = RED;
        values[1] = GREEN;
        return visible(sources, values);
    }

    /** One action for each column flushes out the first colours, and leaves a state that the robot can return to. */
    private static UpdateGraph scrambled(UpdateGraph lock, UniformRandomProvider random) {
        return (UpdateGraph) lock.afterRandomWalk(lock.size() / 2, random);
    }
}
