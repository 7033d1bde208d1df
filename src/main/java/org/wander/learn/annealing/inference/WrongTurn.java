package org.wander.learn.annealing.inference;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Looks for the cause of one miss among the steps before it. From a wrong turn on, the run may have gone through new
 * states, and then come to a known one that accounts for the reading.
 */
final class WrongTurn {
    static final int LOOK_BACK = 24;

    /** A transition that is used this many times more than one which would do as the culprit is not worth the trial. */
    private static final int USE_RATIO = 30;

    /** A chain of new states is given up when it has cost this much more than the misses could repay. */
    private static final double SLACK_BITS = 20;

    private final Automaton automaton;
    private final Course course;
    private final Posterior posterior;
    private final int miss;
    private Runnable best = () -> {};
    private double bestSaving;

    private WrongTurn(Automaton automaton, Posterior posterior, int miss) {
        this.automaton = automaton;
        this.posterior = posterior;
        this.miss = miss;
        course = automaton.course;
    }

    /** The edit that saves most, which does nothing if none saves anything. */
    static Runnable bestEditBefore(int miss, Automaton automaton, Posterior posterior) {
        return new WrongTurn(automaton, posterior, miss).search();
    }

    private Runnable search() {
        List<Integer> turns = new ArrayList<>();
        for (int turn = miss - 1;
                turn >= miss - LOOK_BACK && !course.taken(turn + 1).isEntry();
                turn--) {
            turns.add(turn);
        }
        turns.sort(Comparator.comparingInt(turn -> course.taken(turn).uses));
        long mostUses = Integer.MAX_VALUE;
        for (int turn : turns) {
            if (course.taken(turn).uses <= mostUses) {
                consider(turn);
                mostUses = bestSaving > 0 ? Math.min(mostUses, (long) USE_RATIO * course.taken(turn).uses) : mostUses;
            }
        }
        return best;
    }

    private void consider(int turn) {
        Automaton.Mark start = automaton.mark();
        Transition odd = course.taken(miss);
        int all = odd.source.uses[odd.action];
        double hope =
                SLACK_BITS + Math.min(odd.uses, all - odd.uses) * automaton.length.bitsOfReading(odd.symbol, 0, all);
        for (int step = turn; step < miss && automaton.bitsSavedSince(start) + hope > bestSaving; step++) {
            int last = step;
            wayOut(step).ifPresent(known -> {
                Automaton.Mark mark = automaton.mark();
                automaton.redirect(course.taken(last), known);
                note(start, () -> {
                    splitAlong(turn, last);
                    // It may be one of the new states, which have been made again.
                    automaton.redirect(course.taken(last), automaton.states.get(known.id));
                });
                automaton.rollBack(mark);
            });
            splitAlong(step, step + 1);
            note(start, () -> splitAlong(turn, last + 1));
        }
        automaton.rollBack(start);
    }

    private void note(Automaton.Mark start, Runnable edit) {
        if (automaton.bitsSavedSince(start) > bestSaving + Repair.LEAST_SAVING) {
            bestSaving = automaton.bitsSavedSince(start);
            best = edit;
        }
    }

    private void splitAlong(int from, int to) {
        for (int step = from; step < to; step++) {
            automaton.redirect(course.taken(step), automaton.newState());
        }
    }

    /** The known state that best suits the step's transition, of those from which the run would not have missed. */
    private Optional<State> wayOut(int step) {
        Transition transition = course.taken(step);
        State found = null;
        double bestBits = -Posterior.HOPELESS_BITS;
        for (State state : automaton.states) {
            if (state.isLive() && predicts(state, step + 1)) {
                double bits = posterior.evidence(transition, state, Posterior.HOPELESS_BITS)
                        - posterior.priorBits(transition, state);
                found = bits > bestBits ? state : found;
                bestBits = Math.max(bestBits, bits);
            }
        }
        return Optional.ofNullable(found);
    }

    private boolean predicts(State start, int first) {
        State state = start;
        for (int step = first; step <= miss; step++) {
            automaton.work.add(2);
            Transition actual = course.taken(step);
            Transition usual = state.usual(actual.action);
            if (usual == null || usual.symbol != actual.symbol || state == actual.source) {
                return usual == null && step == miss;
            }
            state = usual.target;
        }
        return true;
    }
}
