package org.wander.learn.counters;

import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A counter machine with the guards that suit the sample best, and the length of its description of the sample. */
final class Fit {
    private static final double BITS_PER_STATE = 12;
    private static final double BITS_PER_COUNTER = 10;
    private static final double BITS_PER_STEP = 2;
    /** For each further step that one symbol has in some state. */
    private static final double BITS_PER_IRREGULARITY = 4;

    private static final double BITS_PER_THRESHOLD = 6;
    private static final double BITS_FOR_NO_WAY_BACK = 12;
    /** High counts are rare, and one that is high enough can single out any tick. */
    private static final double BITS_PER_DOUBLING = 2;

    /** In a world without chance, even one wrong reading is worth a counter to put right. */
    private static final double BITS_PER_DOUBLED_ERRORS = 30;

    final CounterMachine machine;
    final ControlRun run;
    /** By counter and tick: the count just before it. */
    final int[][] counts;
    /** By control state and action; null if the action has not been taken there. */
    final @Nullable Guard[] guards;

    final double bits;
    final int errors;

    private final Sample sample;

    Fit(CounterMachine machine, Sample sample) {
        this(machine, sample, null, Double.POSITIVE_INFINITY);
    }

    /** Takes from a like fit whatever would come out the same. */
    private Fit(CounterMachine machine, Sample sample, @Nullable Fit like, double bitsToBeat) {
        this.machine = machine;
        this.sample = sample;
        run = like == null ? new ControlRun(machine, sample) : like.run;
        counts = new int[machine.counters().size()][];
        double total = BITS_PER_STATE * machine.size();
        for (int index = 0; index < counts.length; index++) {
            Counter counter = machine.counters().get(index);
            int known = like == null ? -1 : like.machine.counters().indexOf(counter);
            counts[index] = like == null || known < 0 ? count(counter) : like.counts[known];
            total += bitsToState(counter);
        }
        sample.charge(100 + 2L * (1 + counts.length) * machine.targets().length);
        guards = new Guard[run.leaves.length];
        int wrong = 0;
        for (int index = 0; index < guards.length && total < bitsToBeat; index++) {
            Context context = counts.length == 0 ? null : run.contexts()[index];
            Guard guard = context == null ? run.leaves[index] : context.guard(counts);
            guards[index] = guard;
            total += guard == null ? 0 : guard.bits();
            wrong += guard == null ? 0 : guard.errors();
        }
        for (int index = 0; index < counts.length && total < bitsToBeat; index++) {
            total += bitsForThresholds(index);
        }
        bits = total + BITS_PER_DOUBLED_ERRORS * log2(1 + wrong);
        errors = wrong;
    }

    /** The fit of another machine to the same sample. It is left unfinished once it cannot be briefer than so many bits. */
    Fit of(CounterMachine other, double bitsToBeat) {
        return new Fit(other, sample, other.hasSameControl(machine) ? this : null, bitsToBeat);
    }

    IntStream usedEdges() {
        return IntStream.range(0, run.timesTaken.length).filter(edge -> run.timesTaken[edge] > 0);
    }

    boolean isWrongAt(int tick) {
        Guard guard = guards[run.contextOf(run.edges[tick])];
        while (guard instanceof Guard.Split split) {
            guard = counts[split.counter()][tick] < split.lowestAbove() ? split.below() : split.above();
        }
        return guard instanceof Guard.Leaf leaf && leaf.symbol() != sample.symbols()[tick];
    }

    /** The splits on a counter, the one that leaves its threshold least open first. */
    List<Guard.Split> splitsOn(int counter) {
        List<Guard.Split> splits = new ArrayList<>();
        for (Guard guard : guards) {
            addSplits(guard, counter, splits);
        }
        splits.sort(Comparator.comparingInt(split -> split.lowestAbove() - split.highestBelow()));
        return splits;
    }

    private static void addSplits(@Nullable Guard guard, int counter, List<Guard.Split> splits) {
        if (guard instanceof Guard.Split split) {
            if (split.counter() == counter) {
                splits.add(split);
            }
            addSplits(split.below(), counter, splits);
            addSplits(split.above(), counter, splits);
        }
    }

    /** How many readings are put right by counting past a low count, for each threshold that it takes. */
    double worthOfCountingPast(int low) {
        List<Counter> switches = machine.counters().stream()
                .map(counter -> counter.cap() > low ? counter.withCap(low, Counter.STAYS) : counter)
                .toList();
        long thresholds = IntStream.range(0, counts.length)
                .mapToLong(index -> splitsOn(index).stream()
                        .mapToInt(Guard.Split::lowestAbove)
                        .filter(threshold -> threshold > low)
                        .distinct()
                        .count())
                .sum();
        return (double) (of(machine.withCounters(switches), Double.POSITIVE_INFINITY).errors - errors)
                / Math.max(1, thresholds);
    }

    int highestCount(int counter) {
        return Arrays.stream(counts[counter]).max().orElse(0);
    }

    /** Splits share a threshold where the sample allows it. */
    private double bitsForThresholds(int index) {
        Counter counter = machine.counters().get(index);
        IntSortedSet thresholds = new IntRBTreeSet();
        for (Guard.Split split : splitsOn(index)) {
            if (split.within(thresholds).isEmpty()) {
                thresholds.add(split.highestBelow() + 1);
            }
        }
        if (counter.cap() < Counter.MAX_CAP) {
            thresholds.add(counter.cap());
        }
        sample.charge(30L + 3L * guards.length);
        return thresholds
                .intStream()
                .mapToDouble(threshold -> BITS_PER_THRESHOLD + BITS_PER_DOUBLING * log2(threshold))
                .sum();
    }

    private static double log2(int number) {
        return StrictMath.log(number) / StrictMath.log(2);
    }

    private int[] count(Counter counter) {
        int[] edges = run.edges;
        sample.charge(edges.length / 3);
        int[] count = new int[edges.length];
        for (int tick = 1, now = 0; tick < edges.length; tick++) {
            now = counter.after(now, edges[tick - 1]);
            count[tick] = now;
        }
        return count;
    }

    /** A step is stated for each action, and again wherever a symbol, or a symbol in some state, differs. */
    private double bitsToState(Counter counter) {
        double stated = BITS_PER_COUNTER + (counter.cap() < Counter.MAX_CAP ? BITS_PER_STEP : 0);
        int[] stepsOfAction = new int[sample.actionCount()];
        int[] stepsOfSymbol = new int[sample.symbolCount()];
        for (int edge = 0; edge < run.timesTaken.length; edge++) {
            if (run.timesTaken[edge] > 0) {
                int step = counter.stepBit(edge);
                stepsOfSymbol[machine.symbolOf(edge)] |= step;
                stepsOfAction[sample.actionOf(machine.symbolOf(edge))] |= step;
            }
        }
        boolean comesBack = counter.atCap() != Counter.STAYS || usedEdges().anyMatch(edge -> counter.steps()[edge] < 0);
        stated += comesBack ? 0 : BITS_FOR_NO_WAY_BACK;
        for (int steps : stepsOfAction) {
            stated += BITS_PER_STEP * Integer.bitCount(steps & ~1);
        }
        for (int steps : stepsOfSymbol) {
            stated += BITS_PER_IRREGULARITY * Math.max(0, Integer.bitCount(steps) - 1);
        }
        return stated;
    }
}
