package org.wander.learn.annealing.inference;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A state of the automaton. It is live for as long as some transition in use leads to it. */
public final class State {
    final int id;

    /** By action: the times that it was taken here. */
    final int[] uses;

    /** By action: a list of its transitions, one for each reading, with the most used first. */
    private final @Nullable Transition[] transitions;

    /** The number of transitions in use that lead here. */
    int entries;

    /** Whether it comes from an earlier model. */
    boolean isRemembered;

    State(int id, int actionCount) {
        this.id = id;
        uses = new int[actionCount];
        transitions = new Transition[actionCount];
    }

    public int id() {
        return id;
    }

    public boolean isLive() {
        return entries > 0;
    }

    /** The action's most used transition, if it has been tried. Any other is an exception. */
    public @Nullable Transition usual(int action) {
        return transitions[action];
    }

    /** The transition with the same action and reading as the other, if there is one. */
    public @Nullable Transition like(Transition other) {
        return find(other.action, other.symbol);
    }

    @Nullable
    Transition find(int action, int symbol) {
        Transition transition = transitions[action];
        while (transition != null && transition.symbol != symbol) {
            transition = transition.sibling;
        }
        return transition;
    }

    /** The times that the action has read otherwise than usual. */
    int misses(int action) {
        Transition usual = transitions[action];
        return usual == null ? 0 : uses[action] - usual.uses;
    }

    boolean isUncertain() {
        return IntStream.range(0, uses.length).anyMatch(action -> misses(action) > 0);
    }

    /** Gives a transition one use more or less, and its place in the list. */
    void countUse(Transition transition, int change) {
        int action = transition.action;
        uses[action] += change;
        transition.uses += change;
        if (transition.uses > 0 && transitions[action] == transition && transition.sibling == null) {
            return;
        }
        remove(transition);
        Transition before = null;
        Transition after = transitions[action];
        while (after != null && after.uses > transition.uses) {
            before = after;
            after = after.sibling;
        }
        if (transition.uses > 0) {
            transition.sibling = after;
            setAfter(before, action, transition);
        }
    }

    private void remove(Transition transition) {
        Transition before = null;
        Transition found = transitions[transition.action];
        while (found != null && found != transition) {
            before = found;
            found = found.sibling;
        }
        if (found != null) {
            setAfter(before, transition.action, transition.sibling);
        }
    }

    private void setAfter(@Nullable Transition before, int action, @Nullable Transition transition) {
        if (before == null) {
            transitions[action] = transition;
        } else {
            before.sibling = transition;
        }
    }

    List<Transition> transitionsOf(int action) {
        List<Transition> all = new ArrayList<>(2);
        for (Transition transition = transitions[action]; transition != null; transition = transition.sibling) {
            all.add(transition);
        }
        return all;
    }
}
