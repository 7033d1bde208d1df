package org.wander.learn.periodic;

import static org.wander.learn.steps.Step.act;
import static org.wander.learn.steps.Step.forEach;

import java.util.Arrays;
import java.util.OptionalInt;
import org.wander.learn.graph.Effort;
import org.wander.learn.steps.Body;
import org.wander.learn.steps.Step;
import org.wander.model.Test;

/** Theorem 12: when some actions are repeated, a sensor settles within D repeats into a period of at most D. */
final class Periods {
    private Periods() {}

    /**
     * Gets into a state where the test's value is known although it has not been run, and gives that value. It repeats
     * the test's actions a with some random ones after them, since a alone leads to too few kinds of state.
     */
    static Step<OptionalInt> foretell(Body body, Test test, Effort effort) {
        int[] a = test.actions();
        int[] tail = body.randomActions(body.random().nextInt((int) effort.practicalWalk()));
        int[] settled = new int[2 * effort.bound()];
        return forEach(effort.bound(), i -> act(a).thenDo(() -> act(tail)))
                .thenDo(() -> forEach(
                        settled.length,
                        i -> act(a).thenDo(() -> {
                            settled[i] = body.sense(test.sensor());
                            return act(tail);
                        })))
                .thenGive(() -> predictNext(settled));
    }

    /**
     * The value that comes next, after twice the bound of settled values. Every period that fits so many agrees on it.
     * Gives nothing if none fits, which shows that the diversity exceeds the bound.
     */
    static OptionalInt predictNext(int[] settled) {
        int length = settled.length;
        for (int period = 1; period <= length / 2; period++) {
            if (Arrays.equals(settled, 0, length - period, settled, period, length)) {
                return OptionalInt.of(settled[length - period]);
            }
        }
        return OptionalInt.empty();
    }
}
