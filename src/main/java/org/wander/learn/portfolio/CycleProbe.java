package org.wander.learn.portfolio;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Cycles;
import org.wander.learn.Trace;

/**
 * Finds out, with no model, which kind of world this is. Repeating a word sends any finite world round a cycle. Where
 * values are shuffled about, other actions lead to a new cycle of the same length. A machine has few cycles, of different
 * lengths, so it comes back to the same one or to one of another length.
 */
final class CycleProbe {
    /** A period is believed when this many repeats read as those a period before. */
    private static final int CONFIRMATIONS = 24;

    /** Even a machine may have several cycles that are shorter than this. */
    private static final int TELLING_PERIOD = 5;

    private static final int SIGNS_OF_MACHINE = 2;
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
    private Finding finding = Finding.NONE;

    /** Whether it has taken some repeats to reach a cycle, which a permutation never does. */
    private boolean hasHadTail;

    private int signsOfMachine;

    enum Finding {
        NONE,
        PERMUTATION,
        MACHINE
    }

    CycleProbe(Trace trace, UniformRandomProvider random) {
        this.trace = trace;
        this.random = random;
    }

    boolean isOn() {
        return on;
    }

    Finding finding() {
        return finding;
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
        List<Integer> cycle = IntStream.range(repeats - period, repeats)
                .mapToObj(this::valueAfter)
                .toList();
        hasHadTail |= !Cycles.repeats(this::valueAfter, period, period, repeats, 0);
        if (firstCycle.isEmpty() && period < TELLING_PERIOD) {
            tryLongerWord();
        } else if (firstCycle.isEmpty()) {
            firstCycle = cycle;
            start = trace.length() + SHUFFLING_MOVES;
        } else if (!isLikeAMachines(cycle)) {
            on = false;
            finding = period == firstCycle.size() && !hasHadTail ? Finding.PERMUTATION : Finding.NONE;
        } else if (++signsOfMachine < SIGNS_OF_MACHINE) {
            start = trace.length() + SHUFFLING_MOVES;
        } else {
            on = false;
            finding = hasHadTail ? Finding.MACHINE : Finding.NONE;
        }
    }

    /** Values that happen to be equal can make a ring look shorter, by a whole factor. */
    private boolean isLikeAMachines(List<Integer> cycle) {
        return cycle.size() == firstCycle.size()
                ? isRotationOfFirst(cycle)
                : Math.max(cycle.size(), firstCycle.size()) % Math.min(cycle.size(), firstCycle.size()) != 0;
    }

    private boolean isRotationOfFirst(List<Integer> cycle) {
        List<Integer> twice = Collections.nCopies(2, firstCycle).stream()
                .flatMap(List::stream)
                .toList();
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
