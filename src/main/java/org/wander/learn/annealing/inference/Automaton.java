package org.wander.learn.annealing.inference;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.wander.learn.Trace;
import org.wander.learn.Work;

/**
 * A machine together with its {@link Course} over the trace, in which a <em>step</em> is a tick or the break before a
 * stretch. It has a transition for every reading that a state's action has given, so any automaton accounts for any
 * trace, and the better one has the shorter {@link DescriptionLength}. Its one edit is to {@link #redirect} a
 * transition, which can be undone.
 */
final class Automaton {
    /** The symbol of a break. */
    static final int BREAK = -1;

    private static final int RETARGETING = -1;

    final Trace trace;
    final Work work;
    final Course course = new Course();
    final DescriptionLength length;

    /** Every state that there has been, by number. */
    final List<State> states = new ArrayList<>();

    /** The source of the transitions that begin a stretch. */
    private final State outside = new State(UNKNOWN, 0);

    private final List<Transition> entries = new ArrayList<>();
    private final List<Edit> journal = new ArrayList<>();

    /** A step that took the transition, or else a transition that had the target. */
    private record Edit(int step, Transition transition, State target) {}

    /** A point to {@link #rollBack} to. */
    record Mark(int edits, int states, double bits) {}

    Automaton(Trace trace, Work work) {
        this.trace = trace;
        this.work = work;
        length = new DescriptionLength(trace);
    }

    List<State> liveStates() {
        return states.stream().filter(State::isLive).toList();
    }

    List<Transition> transitions() {
        List<Transition> all = new ArrayList<>(entries);
        for (State state : states) {
            for (int action = 0; action < trace.actionCount(); action++) {
                for (Transition transition = state.usual(action); transition != null; transition = transition.sibling) {
                    all.add(transition);
                }
            }
        }
        work.add(all.size());
        return all;
    }

    State newState() {
        states.add(new State(states.size(), trace.actionCount()));
        return states.getLast();
    }

    void fit() {
        length.fit(states, course.length());
    }

    /** Adds a transition that no step has taken yet. */
    Transition remember(State source, int symbol, State target, State remembered) {
        Transition transition = new Transition(source, trace.actionOf(symbol), symbol, target);
        transition.remembered = remembered;
        length.countUse(transition, 1);
        return transition;
    }

    void forget(Transition transition) {
        length.countUse(transition, -1);
    }

    /** Takes in a tick or a break. A transition that is new gets the likeliest target. */
    Transition append(int symbol) {
        State source = symbol == BREAK ? outside : course.end();
        Transition known = symbol == BREAK ? null : source.find(trace.actionOf(symbol), symbol);
        return take(known != null ? known : transition(source, symbol, likeliestTarget(source, symbol)));
    }

    private State likeliestTarget(State source, int symbol) {
        Transition usual = symbol == BREAK ? null : source.usual(trace.actionOf(symbol));
        int target = usual != null ? usual.target.id : length.prior.likeliestTarget(source, symbol);
        return target == UNKNOWN ? newState() : states.get(target);
    }

    private Transition transition(State source, int symbol, State target) {
        return new Transition(source, symbol == BREAK ? UNKNOWN : trace.actionOf(symbol), symbol, target);
    }

    private Transition take(Transition transition) {
        if (transition.isEntry()) {
            entries.add(transition);
        }
        length.countUse(transition, 1);
        course.append(transition);
        work.add(3);
        return transition;
    }

    /** The same automaton without its dead states. */
    Automaton copy() {
        Automaton copy = new Automaton(trace, work);
        Map<State, State> twins = new HashMap<>(Map.of(outside, copy.outside));
        UnaryOperator<State> twin = state -> twins.computeIfAbsent(state, _ -> copy.newState());
        Map<Transition, Transition> copies = new HashMap<>();
        for (Transition old : transitions()) {
            State source = twin.apply(old.source);
            source.isRemembered = old.source.isRemembered;
            copies.put(
                    old,
                    old.remembered == null
                            ? transition(source, old.symbol, twin.apply(old.target))
                            : copy.remember(source, old.symbol, twin.apply(old.target), twin.apply(old.remembered)));
        }
        for (int step = 0; step < course.length(); step++) {
            copy.take(Objects.requireNonNull(copies.get(course.taken(step))));
        }
        return copy;
    }

    /** A redirection in which the old target's loops become the new one's. */
    void redirect(Transition transition, State target) {
        redirect(transition, target, Map.of(transition.target, target));
    }

    /**
     * Gives a transition another target, and runs the trace on from each of its uses until it is back on its old course.
     * Where that needs a transition which is not there, the old one is copied, and leads to the twin of its target if
     * that has one. So this splits a state if the target is new, and merges one if nothing else led there.
     */
    void redirect(Transition transition, State target, Map<State, State> twins) {
        journal.add(new Edit(RETARGETING, transition, transition.target));
        setTarget(transition, target);
        IntArrayList uses = course.uses(transition, Integer.MAX_VALUE);
        uses.unstableSort(null);
        for (int i = 0; i < uses.size(); i++) {
            rerun(uses.getInt(i) + 1, twins);
        }
    }

    private void rerun(int first, Map<State, State> twins) {
        for (int step = first; step < course.length(); step++) {
            State state = course.taken(step - 1).target;
            Transition old = course.taken(step);
            if (old.source == state || old.isEntry()) {
                return;
            }
            Transition known = state.like(old);
            journal.add(new Edit(step, old, old.target));
            replace(
                    step,
                    known != null ? known : transition(state, old.symbol, twins.getOrDefault(old.target, old.target)));
        }
    }

    Mark mark() {
        return new Mark(journal.size(), states.size(), length.bits());
    }

    double bitsSavedSince(Mark mark) {
        return mark.bits() - length.bits();
    }

    void rollBack(Mark mark) {
        while (journal.size() > mark.edits()) {
            Edit edit = journal.removeLast();
            if (edit.step() == RETARGETING) {
                setTarget(edit.transition(), edit.target());
            } else {
                replace(edit.step(), edit.transition());
            }
        }
        states.subList(mark.states(), states.size()).clear();
    }

    /** Makes the edits final, and gives the transitions that they made or redirected. */
    Set<Transition> commit() {
        Set<Transition> changed = new LinkedHashSet<>();
        for (Edit edit : journal) {
            Transition transition = edit.step() == RETARGETING ? edit.transition() : course.taken(edit.step());
            if (edit.step() == RETARGETING || transition.weighedBelow == 0) {
                changed.add(transition);
            }
        }
        journal.clear();
        return changed;
    }

    private void setTarget(Transition transition, State target) {
        length.countTarget(transition, -1);
        transition.target = target;
        length.countTarget(transition, 1);
    }

    private void replace(int step, Transition transition) {
        work.add(transition.uses == 0 ? 40 : 6);
        length.countUse(course.taken(step), -1);
        length.countUse(transition, 1);
        course.replace(step, transition);
    }
}
