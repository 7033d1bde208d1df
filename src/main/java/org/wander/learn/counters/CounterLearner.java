package org.wander.learn.counters;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Trace;
import org.wander.model.MealyMachine;

/**
 * Explains a trace by a small machine with counters, where a learner of states would need a chain of them for each
 * count. It chooses no actions: the tester's refutations bring the evidence that it lacks.
 */
public final class CounterLearner {
    private static final int MAX_SYMBOLS = 120;
    private static final int MAX_CONTROL_STATES = 100;
    /** A device may be part of the way through a count at the start, which the fit takes for 0. */
    private static final int ERRORS_FROM_THE_START = 8;

    /** A machine that keeps changing may only be patching an earlier mistake, which a fresh start would show. */
    private static final int MAX_PATCHES = 3;

    private static final int WORTH_WITHOUT_A_SIGN = 4;

    private final Sample sample;
    private int patches;
    private @Nullable CounterMachine best;

    public CounterLearner(Trace trace) {
        sample = new Sample(trace);
    }

    /** The computing done so far, in steps of very roughly ten nanoseconds. */
    public long work() {
        return sample.work();
    }

    /**
     * A machine with counters that predicts the trace, if so much work finds one.
     *
     * @param roughModels complete machines that may be right but for what they do not count, the likeliest first
     * @param hasSign whether a test has shown that something is being counted
     */
    public Optional<Unrolled> explain(List<MealyMachine> roughModels, long maxWork, boolean hasSign) {
        if (sample.trace.distinctReadings() > MAX_SYMBOLS || sample.trace.length() <= 2 * ControlRun.BURN_IN) {
            return Optional.empty();
        }
        sample.catchUp();
        if (sample.symbolCount() > MAX_SYMBOLS) {
            return Optional.empty();
        }
        long deadline = work() + maxWork;
        List<Fit> fits = new ArrayList<>();
        if (best != null) {
            CounterMachine incumbent = widened(best);
            Fit fit = search(incumbent, maxWork / 2);
            fits.add(fit);
            patches += fit.machine.isLike(incumbent) ? 0 : fit.machine.hasMorePartsThan(incumbent) ? MAX_PATCHES : 1;
        }
        if (fits.isEmpty() || patches >= MAX_PATCHES || unroll(fits.getFirst()).isEmpty()) {
            patches = 0;
            List<CounterMachine> starts = freshStarts(roughModels);
            for (int i = 0; i < starts.size(); i++) {
                fits.add(search(starts.get(i), (deadline - work()) / (starts.size() - i)));
            }
        }
        fits.sort(Comparator.comparingDouble(fit -> fit.bits));
        for (Fit fit : fits) {
            Optional<Unrolled> unrolled = unroll(fit);
            if (unrolled.isPresent()) {
                best = fit.machine;
                return unrolled.filter(_ -> isWorthwhile(fit, hasSign));
            }
        }
        best = fits.getFirst().machine;
        return Optional.empty();
    }

    /** A count of one is only a switch, and a threshold for each odd reading is only a list of them. */
    private static boolean isWorthwhile(Fit fit, boolean hasSign) {
        return hasSign ? fit.worthOfCountingPast(1) > 0 : fit.worthOfCountingPast(2) >= WORTH_WITHOUT_A_SIGN;
    }

    private Fit search(CounterMachine start, long maxWork) {
        return new Search(sample, fit -> fit.errors == 0 || unroll(fit).isPresent(), maxWork).from(start);
    }

    private Optional<Unrolled> unroll(Fit fit) {
        return fit.errors <= ERRORS_FROM_THE_START ? Unrolling.of(fit, sample) : Optional.empty();
    }

    private CounterMachine widened(CounterMachine machine) {
        int known = machine.symbolCount();
        return machine.widened(
                sample.symbolCount(), symbol -> symbol < known ? symbol : firstOfSameAction(symbol) % known);
    }

    /** Control machines with no counter: a rough model, one that remembers the last reading, and one state. */
    private List<CounterMachine> freshStarts(List<MealyMachine> roughModels) {
        List<CounterMachine> starts = new ArrayList<>();
        roughModels.stream()
                .filter(model -> model.size() > 1 && model.size() <= MAX_CONTROL_STATES && model.isComplete())
                .findFirst()
                .ifPresent(model -> starts.add(
                        control(model.size(), (state, symbol) -> model.next(state, sample.actionOf(symbol)))));
        starts.add(control(1, (state, symbol) -> 0));
        int readings = sample.trace.distinctReadings();
        if (readings <= Edits.MAX_GROWN_STATES) {
            starts.add(control(readings, (state, symbol) -> sample.readingOf(symbol)));
        }
        return starts;
    }

    private int firstOfSameAction(int symbol) {
        return IntStream.rangeClosed(0, symbol)
                .filter(other -> sample.actionOf(other) == sample.actionOf(symbol))
                .findFirst()
                .orElseThrow();
    }

    private CounterMachine control(int size, IntBinaryOperator targetOf) {
        int symbols = sample.symbolCount();
        int[] targets = IntStream.range(0, size * symbols)
                .map(edge -> targetOf.applyAsInt(edge / symbols, edge % symbols))
                .toArray();
        return new CounterMachine(symbols, targets, 0, List.of());
    }
}
