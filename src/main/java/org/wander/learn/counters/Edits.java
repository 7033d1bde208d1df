package org.wander.learn.counters;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The small changes that might make a counter machine describe the sample more briefly. */
final class Edits {
    /** A larger control machine comes from the state learner, and only its exceptions are in question. */
    static final int MAX_GROWN_STATES = 16;

    private static final int MAX_CAPS_TRIED = 130;
    private static final int THRESHOLDS_TRIED = 6;
    /** A new counter counts, and is cleared by, one of this many symbols. */
    private static final int LIKELY_SYMBOLS = 5;

    private static final int TICKS_BEFORE_AN_EXCEPTION = 12;

    /** It may be made to any machine with the same states. */
    interface Edit extends UnaryOperator<CounterMachine> {}

    private final Fit fit;
    private final CounterMachine machine;
    private final Sample sample;

    Edits(Fit fit, Sample sample) {
        this.fit = fit;
        this.sample = sample;
        machine = fit.machine;
    }

    /** Sets of edges that may well do the same: all, an action's, a symbol's, and each alone. The widest first. */
    private List<IntPredicate> groups() {
        List<IntPredicate> groups = new ArrayList<>();
        IntStream.range(0, sample.actionCount()).mapToObj(this::ofAction).forEach(groups::add);
        IntStream.range(0, sample.symbolCount()).mapToObj(this::ofSymbol).forEach(groups::add);
        if (machine.size() > 1) {
            fit.usedEdges()
                    .filter(edge -> machine.size() <= MAX_GROWN_STATES || fit.run.isException(edge))
                    .forEach(one -> groups.add(edge -> edge == one));
        }
        return groups;
    }

    private IntPredicate ofAction(int action) {
        return edge -> sample.actionOf(machine.symbolOf(edge)) == action;
    }

    private IntPredicate ofSymbol(int symbol) {
        return edge -> machine.symbolOf(edge) == symbol;
    }

    List<Edit> ofSteps(int index, IntList steps) {
        List<Edit> edits = new ArrayList<>();
        // Time passes whatever is done, or whatever is done in one state.
        for (int state = -1; state < Math.min(machine.size(), MAX_GROWN_STATES); state++) {
            int only = state;
            edits.add(onCounter(
                    index,
                    counter -> counter.with(
                            edge -> counter.steps()[edge] == 0 && (only < 0 || machine.stateOf(edge) == only), 1)));
        }
        for (IntPredicate group : groups()) {
            steps.forEach(step -> edits.add(onCounter(index, counter -> counter.with(group, step))));
        }
        return edits;
    }

    List<Edit> ofCap(int index) {
        Counter counter = machine.counters().get(index);
        List<Edit> edits =
                new ArrayList<>(List.of(onCounter(index, old -> old.withCap(Counter.MAX_CAP, Counter.STAYS))));
        if (counter.countsDown() || counter.atCap() != Counter.STAYS) {
            caps(index).forEach(cap -> edits.add(onCounter(index, old -> old.withCap(cap, counter.atCap()))));
        }
        return edits;
    }

    private IntStream caps(int index) {
        int cap = machine.counters().get(index).cap();
        IntStream near = cap == Counter.MAX_CAP ? IntStream.empty() : IntStream.of(cap - 1, cap + 1);
        return IntStream.concat(IntStream.rangeClosed(1, MAX_CAPS_TRIED), near).filter(other -> other > 0);
    }

    /** The machines in which a count starts again, and perhaps leads to a state, at one of its thresholds or any cap. */
    List<CounterMachine> withOverflow(int index) {
        Counter counter = machine.counters().get(index);
        List<Counter> counters = new ArrayList<>();
        IntStream.concat(caps(index), thresholds(index))
                .forEach(cap -> counters.add(counter.withCap(cap, Counter.WRAPS)));
        thresholds(index).forEach(cap -> states().forEach(state -> counters.add(counter.withCap(cap, state))));
        return counters.stream().map(other -> machine.withCounter(index, other)).toList();
    }

    /** The machines in which a count leads to a copy of some state at one of its thresholds, as into a lockout. */
    List<CounterMachine> withOverflowState(int index) {
        List<CounterMachine> machines = new ArrayList<>();
        states().mapToObj(state -> machine.withCopyOf(state, true))
                .forEach(larger -> thresholds(index)
                        .mapToObj(cap -> larger.counters().get(index).withCap(cap, machine.size()))
                        .forEach(counter -> machines.add(larger.withCounter(index, counter))));
        return machines;
    }

    private IntStream states() {
        return IntStream.range(0, Math.min(machine.size(), MAX_GROWN_STATES));
    }

    private IntStream thresholds(int index) {
        return fit.splitsOn(index).stream()
                .flatMapToInt(split -> IntStream.of(split.lowestAbove(), split.highestBelow() + 1))
                .distinct()
                .limit(THRESHOLDS_TRIED);
    }

    private static Edit onCounter(int index, UnaryOperator<Counter> change) {
        return old -> old.withCounter(index, change.apply(old.counters().get(index)));
    }

    List<Edit> ofTargets() {
        List<Edit> edits = new ArrayList<>();
        boolean isLarge = machine.size() > MAX_GROWN_STATES;
        List<IntPredicate> groups = groups().stream()
                .filter(group -> !isLarge || fit.usedEdges().filter(group).allMatch(fit.run::isException))
                .toList();
        for (int state = 0; state < machine.size() && machine.size() > 1; state++) {
            int target = state;
            edits.add(old -> old.withStart(target));
            groups.forEach(group -> edits.add(old -> old.retargeted(group, target)));
        }
        return edits;
    }

    /** The machines with one state or one counter less. */
    List<CounterMachine> smaller() {
        List<CounterMachine> machines = new ArrayList<>();
        IntStream.range(0, machine.counters().size())
                .mapToObj(machine::withoutCounter)
                .forEach(machines::add);
        for (int state = 0; state < machine.size() && machine.size() <= MAX_GROWN_STATES; state++) {
            for (int other = 0; other < machine.size(); other++) {
                if (other != state) {
                    machines.add(machine.merged(state, other));
                }
            }
        }
        return machines;
    }

    /** The machines in which some edges lead to a copy of their target, and perhaps from it back again. */
    List<CounterMachine> withNewState() {
        List<CounterMachine> machines = new ArrayList<>();
        int copy = machine.size();
        for (IntPredicate group : groups()) {
            fit.usedEdges()
                    .filter(group)
                    .boxed()
                    .max(Comparator.comparingInt(edge -> fit.run.timesTaken[edge]))
                    .ifPresent(busiest -> {
                        int state = machine.targets()[busiest];
                        IntPredicate old = edge -> machine.stateOf(edge) < copy && group.test(edge);
                        IntPredicate back = edge ->
                                machine.stateOf(edge) == copy && machine.symbolOf(edge) == machine.symbolOf(busiest);
                        CounterMachine lasting = machine.withCopyOf(state, true).retargeted(old, copy);
                        machines.add(lasting);
                        machines.add(lasting.retargeted(back, state));
                        machines.add(machine.withCopyOf(state, false).retargeted(old, copy));
                    });
        }
        return machines;
    }

    /** The machines with a new counter of the simplest kinds, of something that tends to come before an exception. */
    List<CounterMachine> withNewCounter() {
        Counter idle = Counter.idle(machine.targets().length);
        List<Counter> counters = new ArrayList<>();
        List<IntPredicate> clearers = new ArrayList<>(List.of(edge -> false, fit.run::isException));
        IntStream.range(0, sample.actionCount()).mapToObj(this::ofAction).forEach(clearers::add);
        IntStream.range(0, sample.symbolCount()).mapToObj(this::ofSymbol).forEach(clearers::add);
        clearers.forEach(clearer -> counters.add(idle.with(edge -> true, 1).with(clearer, Counter.CLEAR)));
        int[] likely = symbolsBeforeExceptions();
        for (int symbol : likely) {
            Counter up = idle.with(ofSymbol(symbol), 1);
            clearers.forEach(clearer -> counters.add(up.with(clearer, Counter.CLEAR)));
            Counter inARow = up.with(ofSymbol(symbol).negate(), Counter.CLEAR);
            counters.add(inARow);
            for (int other = 0; other < sample.symbolCount(); other++) {
                counters.add(up.with(ofSymbol(other), -1));
                counters.add(inARow.with(ofSymbol(other), 0));
            }
        }
        return counters.stream()
                .map(counter -> machine.withCounter(machine.counters().size(), counter))
                .toList();
    }

    /** Of a run of wrong predictions, only the first has the counted symbols before it. */
    private int[] symbolsBeforeExceptions() {
        int[] symbols = sample.symbols();
        int[] times = new int[sample.symbolCount()];
        for (int tick = ControlRun.BURN_IN, last = 0; tick < symbols.length; tick++) {
            if (fit.isWrongAt(tick)) {
                for (int before = Math.max(last + 1, tick - TICKS_BEFORE_AN_EXCEPTION); before < tick; before++) {
                    times[symbols[before]]++;
                }
                last = tick;
            }
        }
        return IntStream.range(0, times.length)
                .filter(symbol -> times[symbol] > 0)
                .boxed()
                .sorted(Comparator.comparingInt(symbol -> -times[symbol]))
                .limit(LIKELY_SYMBOLS)
                .mapToInt(Integer::intValue)
                .toArray();
    }
}
