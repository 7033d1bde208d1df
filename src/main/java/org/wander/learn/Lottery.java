package org.wander.learn;

import java.util.function.IntToDoubleFunction;
import org.apache.commons.rng.UniformRandomProvider;

/** Draws a number in proportion to its weight, in a single pass. */
public final class Lottery {
    private Lottery() {}

    public static int draw(int count, IntToDoubleFunction weightOf, UniformRandomProvider random) {
        int winner = 0;
        double total = 0;
        for (int number = 0; number < count; number++) {
            double weight = weightOf.applyAsDouble(number);
            total += weight;
            winner = random.nextDouble() * total < weight ? number : winner;
        }
        return winner;
    }
}
