package org.wander.learn.portfolio;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Cycles;
import org.wander.learn.Trace;

/**
 * Finds out, with no model, whether a world shuffles many values about. Repeating a word sends any finite world round a
 * cycle. A permutation of values is on its cycle from the first repeat, and after other actions it is on a new cycle of
 * the same length. A machine takes a while to reach a cycle, and has few, of different lengths.
 */
final class CycleProbe {
    /** A period is believed when this many repeats read as those a period before. */
    private static final int CONFIRMATIONS = 24;

    /** Even a machine may have several cycles that are shorter than this. */
    private static final int TELLING_PERIOD = 5;

    private static final int SHUFFLING_MOVES = 20;
    private static final int MAX_REPEATS = 1000;
    private static final int LONGEST_WORD = 3;

    private final Trace trace;
    private final UniformRandomProvider random;
    private int[] word = {};

    /** The tick at which the repeats begin. Until then the actions are random. */
    private int start;

    private List<Integer> firstCycle = List.of();
    private boolean on;
    private boolean foundPermutation;

    CycleProbe(Trace trace, UniformRandomProvider random) {
        this.trace = trace;
        this.random = random;
    }

    boolean isOn() {
        return on;
    }

    /** Whether it has found a permutation since it was last asked. */
    boolean takeFinding() {
        boolean found = foundPermutation;
        foundPermutation = false;
        return found;
    }

    /** Begins the probe, unless it has been made. */
    void begin() {
        if (word.length == 0) {
            tryLongerWord();
        }
    }

    int nextAction() {
        return trace.length() < start ? trace.randomAction(random) : actionAt(trace.length());
    }

    /** Takes in the latest tick. */
    void update() {
        int ticks = trace.length() - start;
        if (!on || ticks <= 0) {
            return;
        }
        int last = trace.length() - 1;
        int repeats = ticks / word.length;
        on = trace.action(last) == actionAt(last) && !trace.breaksBefore(last) && repeats <= MAX_REPEATS;
        if (on && ticks % word.length == 0) {
            Cycles.shortest(this::valueAfter, repeats - CONFIRMATIONS, repeats - CONFIRMATIONS, repeats, 0)
                    .ifPresent(period -> judge(period, repeats));
        }
    }

    private void tryLongerWord() {
        on = word.length < LONGEST_WORD;
        word = IntStream.generate(() -> trace.randomAction(random))
                .limit(word.length + 1L)
                .toArray();
        start = trace.length();
        firstCycle = List.of();
    }

    private void judge(int period, int repeats) {
        List<Integer> cycle =
                IntStream.range(0, period).mapToObj(this::valueAfter).toList();
        if (!Cycles.repeats(this::valueAfter, period, period, repeats, 0)) {
            on = false;
        } else if (period < TELLING_PERIOD) {
            tryLongerWord();
        } else if (firstCycle.isEmpty()) {
            firstCycle = cycle;
            start = trace.length() + SHUFFLING_MOVES;
        } else {
            on = false;
            foundPermutation = period == firstCycle.size() && !isRotationOfFirst(cycle);
        }
    }

    private boolean isRotationOfFirst(List<Integer> cycle) {
        List<Integer> twice =
                Stream.concat(firstCycle.stream(), firstCycle.stream()).toList();
        return Collections.indexOfSubList(twice, cycle) >= 0;
    }

    /** The first sensor stands for them all, since their periods together can be far longer than any one. */
    private int valueAfter(int repeat) {
        return trace.value(start + (repeat + 1) * word.length - 1, 0);
    }

    private int actionAt(int tick) {
        return word[(tick - start) % word.length];
    }
}
