package org.wander.learn.annealing.inference;

import static org.wander.model.Model.UNKNOWN;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Greedy edits that shorten the description: another target for a transition, a split of a state, or a merge of two. */
final class Repair {
    /** Less than this may be an error of rounding. */
    static final double LEAST_SAVING = 0.01;

    /** The odds are only estimated, so a rival that seems a little behind is tried too. */
    private static final double ODDS_WORTH_TRYING = 0.25;

    /** A merge frees a state's transitions, which may be worth this much contrary evidence. */
    private static final double MERGE_HOPE_BITS = 40;

    private static final int USES_TO_TRUST_A_CHANGE = 3;

    private final Automaton automaton;
    private final Posterior posterior;
    private final Set<Transition> unweighed = new LinkedHashSet<>();
    private int edits;

    Repair(Automaton automaton, Posterior posterior) {
        this.automaton = automaton;
        this.posterior = posterior;
    }

    /** The number of edits made so far. */
    int edits() {
        return edits;
    }

    /** Makes an edit if it shortens the description, and says whether it did. */
    boolean attempt(Runnable edit) {
        Automaton.Mark mark = automaton.mark();
        edit.run();
        if (automaton.bitsSavedSince(mark) < LEAST_SAVING) {
            automaton.rollBack(mark);
            return false;
        }
        automaton.commit().forEach(this::reconsider);
        edits++;
        return true;
    }

    /** Takes note that there is new evidence on a transition. */
    void reconsider(Transition transition) {
        transition.weighedBelow = 0;
        unweighed.add(transition);
    }

    /** Gives each such transition its best target. */
    void settle() {
        while (!unweighed.isEmpty()) {
            Transition transition = unweighed.iterator().next();
            unweighed.remove(transition);
            retarget(transition);
        }
    }

    /** Weighs the states that the transition has not been weighed against, and moves it to the best. */
    void retarget(Transition transition) {
        int firstState = transition.weighedBelow;
        transition.weighedBelow = automaton.states.size();
        if (transition.lastUse == UNKNOWN || firstState == automaton.states.size()) {
            return;
        }
        List<Rival> found = posterior.rivals(transition, firstState, Posterior.HOPELESS_BITS);
        transition.rivals = Stream.concat(
                        found.stream(), firstState == 0 ? doubtOfOverruling(transition) : transition.rivals.stream())
                .filter(rival -> rival.bitsAtStake() > 0)
                .toList();
        // The odds leave out what is saved if the present target is no longer needed.
        found.stream()
                .max(Comparator.comparingDouble(rival -> rival.odds))
                .filter(best -> best.odds > ODDS_WORTH_TRYING || transition.target.entries <= 2)
                .ifPresent(best -> attempt(() -> automaton.redirect(transition, best.state)));
    }

    /** One miss does not show which transition before it has changed, so the old target is tried again. */
    private static Stream<Rival> doubtOfOverruling(Transition transition) {
        return Optional.ofNullable(transition.remembered)
                .filter(old -> old != transition.target && transition.uses <= USES_TO_TRUST_A_CHANGE)
                .map(old -> new Rival(transition, old, 1))
                .stream();
    }

    /** Tries a state of its own for each transition whose target has misses. */
    void splitAll() {
        for (Transition transition : automaton.transitions()) {
            if (transition.uses > 1 && transition.target.entries > 1 && transition.target.isUncertain()) {
                attempt(() -> automaton.redirect(transition, automaton.newState(), Map.of()));
            }
        }
    }

    void mergeAll() {
        Map<State, List<Transition>> entriesOf = new LinkedHashMap<>();
        for (Transition transition : automaton.transitions()) {
            if (!transition.loops() && !transition.target.isRemembered) {
                entriesOf
                        .computeIfAbsent(transition.target, _ -> new ArrayList<>())
                        .add(transition);
            }
        }
        entriesOf.forEach(this::merge);
        settle();
    }

    /** Leads all the ways into a state to the other state that suits them best. */
    private void merge(State state, List<Transition> entries) {
        State best = state;
        double bestBits = -MERGE_HOPE_BITS;
        for (State other : automaton.states) {
            double bits = other.isLive() && other != state ? 0 : Double.NEGATIVE_INFINITY;
            for (int i = 0; i < entries.size() && bits > bestBits; i++) {
                bits += posterior.evidence(entries.get(i), other, MERGE_HOPE_BITS);
            }
            best = bits > bestBits ? other : best;
            bestBits = Math.max(bestBits, bits);
        }
        State target = best;
        if (target != state) {
            attempt(() -> entries.stream()
                    .filter(entry -> entry.uses > 0 && entry.target == state)
                    .forEachOrdered(entry -> automaton.redirect(entry, target)));
        }
    }

    /** Tries every kind of edit everywhere, and says whether it made any. */
    boolean sweep() {
        int before = edits;
        automaton.transitions().forEach(this::reconsider);
        settle();
        splitAll();
        mergeAll();
        return edits > before;
    }
}
