package org.wander.world.locks;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.UpdateGraph;

/**
 * The lock of theorem 18. The first variable is always on and the last always off. Each one between is on only when the
 * combination, which starts with {@code clear}, has just been entered as far as that variable.
 */
public final class CombinationLock extends Lock {
    public static final int OFF = 0;
    public static final int ON = 1;

    private static final int CLEAR = 0;

    private final int[] combination;

    /** A lock of {@code size} variables, with {@code clear} among its actions, and a random combination. */
    public CombinationLock(int size, int actionCount, UniformRandomProvider random) {
        this(randomCombination(size - 2, actionCount, random), actionCount);
    }

    private CombinationLock(int[] combination, int actionCount) {
        super(wired(combination, actionCount), actionNames(actionCount), List.of("off", "on"));
        this.combination = combination;
    }

    /** The actions that open the lock: action {@code i} of them turns on variable {@code i + 1}. */
    public int[] combination() {
        return combination.clone();
    }

    public boolean isOpen() {
        return variables()[combination.length] == ON;
    }

    private static int[] randomCombination(int length, int actionCount, UniformRandomProvider random) {
        int[] combination = new int[length];
        Arrays.setAll(combination, i -> i == 0 ? CLEAR : random.nextInt(CLEAR + 1, actionCount));
        return combination;
    }

    private static UpdateGraph wired(int[] combination, int actionCount) {
        int size = combination.length + 2;
        int[][] sources = new int[actionCount][size];
        for (int[] row : sources) {
            Arrays.fill(row, 1, size, size - 1);
        }
        for (int i = 0; i < combination.length; i++) {
            sources[combination[i]][i + 1] = i;
        }
        int[] values = new int[size];
        Arrays.setAll(values, variable -> variable == 0 ? ON : OFF);
        return visible(sources, values);
    }

    private static List<String> actionNames(int count) {
        return IntStream.range(0, count)
                .mapToObj(action -> action == CLEAR ? "clear" : "key-" + action)
                .toList();
    }
}
