package org.wander.learn.counters;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A small control machine with counters, all moved by what the robot did and read. Edge {@code state * symbolCount +
 * symbol} has a target, and a step for each counter. So the state and counts at each tick follow from the trace alone,
 * and a wrong prediction does not put them out. What is read where is left to {@link Fit}.
 *
 * @param targets by edge; never changed
 */
@SuppressWarnings("ArrayRecordComponent") // Tables are shared and compared by identity, as the search makes millions.
record CounterMachine(int symbolCount, int[] targets, int start, List<Counter> counters) {
    int size() {
        return targets.length / symbolCount;
    }

    int stateOf(int edge) {
        return edge / symbolCount;
    }

    int symbolOf(int edge) {
        return edge % symbolCount;
    }

    /** Whether it is the same as the other. */
    boolean isLike(CounterMachine other) {
        return start == other.start
                && Arrays.equals(targets, other.targets)
                && counters.size() == other.counters.size()
                && IntStream.range(0, counters.size())
                        .allMatch(index -> counters.get(index).isLike(other.counters.get(index)));
    }

    boolean hasMorePartsThan(CounterMachine other) {
        return size() > other.size() || counters.size() > other.counters.size();
    }

    /** Whether the two take the same edges through any trace. */
    boolean hasSameControl(CounterMachine other) {
        return start == other.start && Arrays.equals(targets, other.targets) && movers().equals(other.movers());
    }

    /** The counters that can change the control state. */
    List<Counter> movers() {
        return counters.stream().filter(Counter::movesControl).toList();
    }

    CounterMachine withStart(int state) {
        return new CounterMachine(symbolCount, targets, state, counters);
    }

    CounterMachine withCounters(List<Counter> others) {
        return new CounterMachine(symbolCount, targets, start, others);
    }

    /** Replaces a counter, or adds one if the index is the next. */
    CounterMachine withCounter(int index, Counter counter) {
        List<Counter> changed = new ArrayList<>(counters);
        if (index == changed.size()) {
            changed.add(counter);
        } else {
            changed.set(index, counter);
        }
        return withCounters(changed);
    }

    CounterMachine withoutCounter(int index) {
        List<Counter> fewer = new ArrayList<>(counters);
        fewer.remove(index);
        return withCounters(fewer);
    }

    CounterMachine retargeted(IntPredicate edges, int target) {
        int[] changed = new int[targets.length];
        Arrays.setAll(changed, edge -> edges.test(edge) ? target : targets[edge]);
        return new CounterMachine(symbolCount, changed, start, counters);
    }

    /** Adds a copy of a state, which nothing leads to yet. Its loops lead to itself if {@code keepsLoops}. */
    CounterMachine withCopyOf(int state, boolean keepsLoops) {
        int copy = size();
        CounterMachine larger = rebuilt(
                copy + 1, symbolCount, edge -> stateOf(edge) == copy ? state * symbolCount + symbolOf(edge) : edge);
        return keepsLoops
                ? larger.retargeted(edge -> stateOf(edge) == copy && larger.targets[edge] == state, copy)
                : larger;
    }

    /** Removes a state, and leads what led to it to another. */
    CounterMachine merged(int removed, int into) {
        IntUnaryOperator renumber = state -> {
            int kept = state == removed ? into : state;
            return kept > removed ? kept - 1 : kept;
        };
        CounterMachine smaller =
                rebuilt(size() - 1, symbolCount, edge -> stateOf(edge) < removed ? edge : edge + symbolCount);
        int[] renumbered = Arrays.stream(smaller.targets).map(renumber).toArray();
        List<Counter> redirected = smaller.counters.stream()
                .map(counter -> counter.withCap(counter.cap(), renumber.applyAsInt(counter.atCap())))
                .toList();
        return new CounterMachine(symbolCount, renumbered, renumber.applyAsInt(start), redirected);
    }

    /** The machine for more symbols, each new one doing what an earlier one does. */
    CounterMachine widened(int symbols, IntUnaryOperator likeEarlier) {
        return rebuilt(size(), symbols, edge -> edge / symbols * symbolCount + likeEarlier.applyAsInt(edge % symbols));
    }

    /** A machine whose every edge is a copy of one of these. */
    private CounterMachine rebuilt(int states, int symbols, IntUnaryOperator original) {
        int[] originals = new int[states * symbols];
        Arrays.setAll(originals, original);
        List<Counter> copies = counters.stream()
                .map(counter -> new Counter(pick(counter.steps(), originals), counter.cap(), counter.atCap()))
                .toList();
        return new CounterMachine(symbols, pick(targets, originals), start, copies);
    }

    private static int[] pick(int[] table, int[] indexes) {
        return Arrays.stream(indexes).map(index -> table[index]).toArray();
    }
}
