package org.wander.learn.steps;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;

/** Carries out a {@link Step}, pausing whenever it needs actions taken. Loops and recursion use no call stack. */
public final class Procedure {
    /** The chains whose first part is under way, innermost first. */
    private final Deque<Step.Chain<?, ?>> waiting = new ArrayDeque<>();

    private Step<?> current;

    /** A procedure that starts at the first call of {@link #resume}. */
    public Procedure(Supplier<Step<?>> body) {
        current = Step.DONE.thenDo(body);
    }

    /** Runs on to the next actions, which the caller must take before it calls again. Gives none at the end. */
    public int[] resume() {
        while (true) {
            if (current instanceof Step.Series series) {
                int[] actions = series.source().get();
                if (actions.length > 0) {
                    return actions;
                }
                current = Step.DONE;
            } else if (current instanceof Step.Chain<?, ?> chain) {
                waiting.push(chain);
                current = chain.first();
            } else if (current instanceof Step.Actions request) {
                current = Step.DONE;
                return request.actions;
            } else if (waiting.isEmpty()) {
                return IntArrays.EMPTY_ARRAY;
            } else {
                current = follow(waiting.pop(), ((Step.Result<?>) current).value());
            }
        }
    }

    @SuppressWarnings("unchecked") // The value is what the chain's first part gave.
    private static <S> Step<?> follow(Step.Chain<S, ?> chain, Object value) {
        return chain.rest().apply((S) value);
    }
}
