package org.wander.learn.steps;

import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * A part of a sequential procedure that may take actions before it gives a {@code T}; {@code Step<?>} gives nothing of
 * use. A step only describes the work. A {@link Procedure} carries it out, and pauses at each {@link #act}:
 *
 * <pre>{@code
 * act(setUp).then(() -> {
 *     int before = sense(sensor);
 *     return act(test).thenGive(() -> sense(sensor) == before);
 * })
 * }</pre>
 *
 * <p>Whatever is chained on with a lambda runs when its turn comes, and so sees what the earlier actions revealed.
 */
public sealed interface Step<T> {
    /** The step that does nothing. */
    Step<?> DONE = give(true);

    /** A result that is already known. */
    record Result<T>(T value) implements Step<T> {}

    /** Some actions to take, one a tick. */
    final class Actions implements Step<Object> {
        final int[] actions;

        private Actions(int[] actions) {
            this.actions = actions;
        }
    }

    /** One lot of actions after another, until the source gives an empty one. */
    record Series(Supplier<int[]> source) implements Step<Object> {}

    /** One step, and then another that is made from its result. */
    record Chain<S, T>(Step<S> first, Function<? super S, Step<T>> rest) implements Step<T> {}

    static <T> Step<T> give(T value) {
        return new Result<>(value);
    }

    static Step<?> act(int... actions) {
        return actions.length == 0 ? DONE : new Actions(actions);
    }

    /** A loop of {@link #act} that builds no steps as it goes, for an algorithm's innermost work. */
    static Step<?> actEach(Supplier<int[]> source) {
        return new Series(source);
    }

    static Step<?> repeatWhile(BooleanSupplier condition, Supplier<Step<?>> body) {
        return condition.getAsBoolean() ? body.get().thenDo(() -> repeatWhile(condition, body)) : DONE;
    }

    /** Runs the body for each index below {@code count}. */
    static Step<?> forEach(int count, IntFunction<Step<?>> body) {
        int[] next = {0};
        return repeatWhile(() -> next[0] < count, () -> body.apply(next[0]++));
    }

    /** Tries each index below {@code count}, and stops at the first that passes. */
    static Step<OptionalInt> findFirst(int count, IntFunction<Step<Boolean>> trial) {
        return findFrom(0, count, trial);
    }

    private static Step<OptionalInt> findFrom(int index, int count, IntFunction<Step<Boolean>> trial) {
        if (index >= count) {
            return give(OptionalInt.empty());
        }
        return trial.apply(index)
                .thenUse(passed -> passed ? give(OptionalInt.of(index)) : findFrom(index + 1, count, trial));
    }

    /** Goes on with a step that is made from this one's result. */
    default <R> Step<R> thenUse(Function<? super T, Step<R>> rest) {
        return new Chain<>(this, rest);
    }

    /** Goes on with another step, and gives its result. */
    default <R> Step<R> then(Supplier<Step<R>> rest) {
        return thenUse(_ -> rest.get());
    }

    /** Goes on with another step, whose result is of no use. */
    default Step<?> thenDo(Supplier<Step<?>> rest) {
        return thenDoWith(_ -> rest.get());
    }

    /** Goes on with a step that is made from this one's result, and whose own is of no use. */
    @SuppressWarnings("unchecked") // Steps only give values, so any step is a step that gives an object.
    default Step<?> thenDoWith(Function<? super T, Step<?>> rest) {
        return thenUse((Function<? super T, Step<Object>>) (Function<? super T, ?>) rest);
    }

    default <R> Step<R> thenGive(Supplier<R> result) {
        return thenUse(_ -> give(result.get()));
    }

    default <R> Step<R> map(Function<? super T, R> function) {
        return thenUse(value -> give(function.apply(value)));
    }

    default Step<?> thenRun(Runnable work) {
        return thenAccept(_ -> work.run());
    }

    default Step<?> thenAccept(Consumer<? super T> work) {
        return thenDoWith(value -> {
            work.accept(value);
            return DONE;
        });
    }
}
