package org.wander.learn.counters;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.wander.learn.PossibleStates;
import org.wander.learn.counters.Guard.Leaf;
import org.wander.learn.counters.Guard.Split;
import org.wander.learn.testing.Folding;
import org.wander.model.Interner;
import org.wander.model.MealyMachine;
import org.wander.model.Reachability;

/** Lists a fitted counter machine's states. Each is its counts, and then its control state. */
final class Unrolling {
    private static final int MAX_EDGES = 200_000;

    private final Fit fit;
    private final Sample sample;
    private final int counters;
    private final IdentityHashMap<Split, Integer> thresholds = new IdentityHashMap<>();
    /** By counter: the counts at which a new kind of state begins. */
    private final IntSortedSet[] boundaries;

    private final int[] highest;
    private final Interner<IntList> states = new Interner<>();
    private final IntArrayList targets = new IntArrayList();
    private final IntArrayList outputs = new IntArrayList();

    private Unrolling(Fit fit, Sample sample) {
        this.fit = fit;
        this.sample = sample;
        counters = fit.counts.length;
        boundaries = new IntSortedSet[counters];
        highest = new int[counters];
        for (int counter = 0; counter < counters; counter++) {
            IntSortedSet own = chooseThresholds(counter);
            highest[counter] = highestThatMatters(counter, own);
            boundaries[counter] = new IntRBTreeSet(new int[] {0, 1, highest[counter]});
            for (int threshold : own) {
                boundaries[counter].addAll(IntList.of(threshold - 1, threshold));
            }
        }
    }

    private int highestThatMatters(int index, IntSortedSet ownThresholds) {
        Counter counter = fit.machine.counters().get(index);
        if (counter.atCap() != Counter.STAYS) {
            return counter.cap() - 1;
        }
        return ownThresholds.isEmpty() ? 0 : counter.countsDown() ? fit.highestCount(index) : ownThresholds.lastInt();
    }

    /** The machine, if it predicts the whole sample. */
    static Optional<Unrolled> of(Fit fit, Sample sample) {
        return new Unrolling(fit, sample).unroll();
    }

    /**
     * Where the sample leaves a threshold open, one that is known elsewhere is likeliest. Failing that it takes the
     * middle, so that each refutation halves the gap.
     */
    private IntSortedSet chooseThresholds(int counter) {
        IntSortedSet chosen = new IntRBTreeSet();
        for (Split split : fit.splitsOn(counter)) {
            IntSortedSet known = split.within(chosen);
            int threshold = known.isEmpty() ? (split.highestBelow() + split.lowestAbove() + 1) / 2 : known.lastInt();
            thresholds.put(split, threshold);
            chosen.add(threshold);
        }
        return chosen;
    }

    private Optional<Unrolled> unroll() {
        int last = fit.run.edges.length - 1;
        IntList beforeLast = state(counter -> fit.counts[counter][last], fit.machine.stateOf(fit.run.edges[last]));
        IntList present = after(beforeLast, sample.symbols()[last]);
        if (!listFrom(state(counter -> 0, fit.machine.start())) || !listFrom(present)) {
            return Optional.empty();
        }
        int tracked = states.find(present);
        MealyMachine machine = new MealyMachine(
                sample.actionCount(), sample.trace.sensorCount(), targets.toIntArray(), outputs.toIntArray(), tracked);
        sample.charge(50L * targets.size() + sample.symbols().length);
        int first = sample.firstTick() + ControlRun.BURN_IN;
        PossibleStates possible = PossibleStates.after(machine, sample.trace, first);
        int current =
                possible.all().contains(tracked) ? tracked : possible.all().getInt(0);
        return possible.explainedFrom() == first && !isBeyondTesting(machine.withCurrent(current))
                ? Optional.of(new Unrolled(machine.withCurrent(current), folding()))
                : Optional.empty();
    }

    /** Adds the states that can be reached from this one, nearest first, and says whether it could. */
    private boolean listFrom(IntList root) {
        states.id(root);
        for (int id = targets.size() / sample.actionCount(); id < states.size(); id++) {
            IntList state = states.items().get(id);
            for (int action = 0; action < sample.actionCount(); action++) {
                int symbol = symbol(state, action);
                if (symbol == UNKNOWN || targets.size() == MAX_EDGES) {
                    return false;
                }
                targets.add(states.id(after(state, symbol)));
                IntStream.range(0, sample.trace.sensorCount())
                        .forEach(sensor -> outputs.add(sample.valueOf(symbol, sensor)));
            }
        }
        return true;
    }

    /**
     * Any episode, or any change in the world, can be put down to a count that will never come round again, and no test
     * could refute that. A count that has really run out ends some reading for good, and leaves a new one behind.
     */
    private boolean isBeyondTesting(MealyMachine machine) {
        Reachability reachable = new Reachability(machine);
        IntSet edgesLeft = IntOpenHashSet.toSet(IntStream.range(0, reachable.count())
                .mapToObj(rank -> states.items().get(reachable.state(rank)))
                .flatMapToInt(state ->
                        IntStream.range(0, sample.actionCount()).map(action -> edge(state, symbol(state, action)))));
        if (fit.usedEdges().allMatch(edgesLeft::contains)) {
            return false;
        }
        IntSet left = IntOpenHashSet.toSet(edgesLeft.intStream().map(fit.machine::symbolOf));
        int[] symbols = sample.symbols();
        OptionalInt lastLost = IntStream.range(ControlRun.BURN_IN, symbols.length)
                .filter(tick -> !left.contains(symbols[tick]))
                .max();
        IntStream.range(0, lastLost.orElse(symbols.length)).forEach(tick -> left.remove(symbols[tick]));
        return left.isEmpty();
    }

    private int edge(IntList state, int symbol) {
        return state.getInt(counters) * sample.symbolCount() + symbol;
    }

    private IntList state(IntUnaryOperator countOf, int control) {
        IntList state = new IntArrayList(counters + 1);
        for (int counter = 0; counter < counters; counter++) {
            state.add(Math.min(highest[counter], countOf.applyAsInt(counter)));
        }
        state.add(control);
        return state;
    }

    private IntList after(IntList state, int symbol) {
        int edge = edge(state, symbol);
        List<Counter> all = fit.machine.counters();
        int control = fit.machine.targets()[edge];
        for (int counter = 0; counter < counters; counter++) {
            control = all.get(counter).stateAfter(state.getInt(counter), edge, control);
        }
        return state(counter -> all.get(counter).after(state.getInt(counter), edge), control);
    }

    /** An action that has not been taken in this control state is guessed to read as it does in another. */
    private int symbol(IntList state, int action) {
        Guard guard = fit.guards[state.getInt(counters) * sample.actionCount() + action];
        for (int context = action; guard == null && context < fit.guards.length; context += sample.actionCount()) {
            guard = fit.guards[context];
        }
        while (guard instanceof Split split) {
            guard = state.getInt(split.counter()) < thresholds.getOrDefault(split, 0) ? split.below() : split.above();
        }
        return guard instanceof Leaf leaf ? leaf.symbol() : UNKNOWN;
    }

    private Folding folding() {
        Interner<IntList> kinds = new Interner<>();
        int[] kindOf =
                states.items().stream().map(this::kindOf).mapToInt(kinds::id).toArray();
        return new Folding(
                id -> kindOf[id], id -> states.items().get(id).getInt(counters), this::neighbours, this::siblings);
    }

    /** Each count is rounded down to a boundary. */
    private IntList kindOf(IntList state) {
        return state(
                counter ->
                        boundaries[counter].headSet(state.getInt(counter) + 1).lastInt(),
                state.getInt(counters));
    }

    private IntList neighbours(int id) {
        IntList neighbours = new IntArrayList();
        for (int counter = 0; counter < counters; counter++) {
            for (int step : new int[] {-1, 1}) {
                IntList other = new IntArrayList(states.items().get(id));
                other.set(counter, other.getInt(counter) + step);
                if (states.find(other) != UNKNOWN) {
                    neighbours.add(states.find(other));
                }
            }
        }
        return neighbours;
    }

    private IntList siblings(int id) {
        IntList state = states.items().get(id);
        return IntArrayList.toList(IntStream.range(0, fit.machine.size())
                .map(control -> states.find(state(state::getInt, control)))
                .filter(other -> other != UNKNOWN && other != id));
    }
}
