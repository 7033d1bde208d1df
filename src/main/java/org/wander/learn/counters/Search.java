package org.wander.learn.counters;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.wander.learn.counters.Edits.Edit;

/** Hill-climbing on description length, from one counter machine to the briefest that small {@link Edits} reach. */
final class Search {
    private static final int MAX_COUNTERS = 3;
    /** A new part seldom pays until the rest has been fitted to it, so this many of the best are followed up. */
    private static final int FOLLOWED_UP = 3;

    private static final double LEAST_GAIN = 0.5;
    private final Sample sample;
    private final Predicate<Fit> isEnough;
    private final long deadline;

    /** It stops adding to a machine that {@code isEnough}, and gives the best so far once it has done so much work. */
    Search(Sample sample, Predicate<Fit> isEnough, long maxWork) {
        this.sample = sample;
        this.isEnough = isEnough;
        deadline = sample.work() + maxWork;
    }

    Fit from(CounterMachine start) {
        Fit fit = tune(new Fit(start, sample));
        while (!isEnough.test(fit) && hasTime()) {
            Fit larger = grow(fit);
            if (!isBetter(larger, fit)) {
                break;
            }
            fit = tune(larger);
        }
        return fit;
    }

    /** The best machine with one more counter or state, or with a rarer step or an overflow. */
    private Fit grow(Fit fit) {
        Edits edits = new Edits(fit, sample);
        List<Fit> rivals = new ArrayList<>(List.of(fit));
        int counters = fit.machine.counters().size();
        for (int index = 0; index < counters; index++) {
            rivals.add(climb(fit, edits.ofSteps(index, Counter.RARE_STEPS)));
            best(fit, edits.withOverflow(index), 1).forEach(rival -> rivals.add(tune(rival)));
            best(fit, edits.withOverflowState(index), 1).forEach(rival -> rivals.add(tune(rival)));
        }
        if (counters < MAX_COUNTERS) {
            best(fit, edits.withNewCounter(), FOLLOWED_UP).forEach(rival -> rivals.add(tuneCounter(rival, counters)));
        }
        if (fit.machine.size() < Edits.MAX_GROWN_STATES) {
            best(fit, edits.withNewState(), 1)
                    .forEach(rival -> rivals.add(climb(rival, new Edits(rival, sample).ofTargets())));
        }
        return rivals.stream()
                .min(Comparator.comparingDouble(rival -> rival.bits))
                .orElseThrow();
    }

    /** Changes steps and targets and drops parts, until none of that helps. */
    private Fit tune(Fit start) {
        Fit fit = start;
        for (Fit before = null; before == null || isBetter(fit, before); ) {
            before = fit;
            for (int index = 0; index < fit.machine.counters().size(); index++) {
                fit = tuneCounter(fit, index);
            }
            if (fit.errors > 0) {
                fit = climb(fit, new Edits(fit, sample).ofTargets());
            }
            for (Fit smaller : best(fit, new Edits(fit, sample).smaller(), 1)) {
                fit = isBetter(smaller, fit) ? smaller : fit;
            }
        }
        return fit;
    }

    private Fit tuneCounter(Fit start, int index) {
        Fit fit = start;
        for (Fit before = null; before == null || isBetter(fit, before); ) {
            before = fit;
            fit = climb(fit, new Edits(fit, sample).ofSteps(index, Counter.USUAL_STEPS));
            if (fit.errors > 0) {
                fit = climb(fit, new Edits(fit, sample).ofCap(index));
            }
        }
        return fit;
    }

    /** Makes each edit in turn, and keeps those that help. */
    private Fit climb(Fit start, List<Edit> edits) {
        Fit fit = start;
        for (int i = 0; i < edits.size() && hasTime(); i++) {
            CounterMachine edited = edits.get(i).apply(fit.machine);
            if (!edited.isLike(fit.machine)) {
                Fit rival = fit.of(edited, fit.bits);
                fit = isBetter(rival, fit) ? rival : fit;
            }
        }
        return fit;
    }

    private List<Fit> best(Fit like, List<CounterMachine> machines, int count) {
        List<Fit> best = new ArrayList<>();
        for (int i = 0; i < machines.size() && hasTime(); i++) {
            double toBeat = best.size() < count ? Double.POSITIVE_INFINITY : best.get(count - 1).bits;
            Fit rival = like.of(machines.get(i), toBeat);
            // Two that score the same are nearly always the same in effect.
            if (rival.bits < toBeat && best.stream().noneMatch(other -> other.bits == rival.bits)) {
                best.add(rival);
                best.sort(Comparator.comparingDouble(fit -> fit.bits));
                best.subList(Math.min(count, best.size()), best.size()).clear();
            }
        }
        return best;
    }

    private boolean hasTime() {
        return sample.work() < deadline;
    }

    private static boolean isBetter(Fit rival, Fit fit) {
        return rival.bits < fit.bits - LEAST_GAIN;
    }
}
