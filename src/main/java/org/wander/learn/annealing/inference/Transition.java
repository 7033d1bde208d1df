package org.wander.learn.annealing.inference;

import static org.wander.model.Model.UNKNOWN;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a state leads when an action gives a reading. The way into a stretch of the trace is a transition too. */
public final class Transition {
    final State source;
    final int action;
    final int symbol;
    State target;
    int uses;

    /** The first in the list of the steps that take it. */
    int lastUse = UNKNOWN;

    /** The next transition of the same state and action. */
    @Nullable
    Transition sibling;

    /** Its target in an earlier model, which counts as one use. */
    @Nullable
    State remembered;

    /** The other states that it may lead to, of those numbered below {@link #weighedBelow}. */
    List<Rival> rivals = List.of();

    int weighedBelow;

    Transition(State source, int action, int symbol, State target) {
        this.source = source;
        this.action = action;
        this.symbol = symbol;
        this.target = target;
    }

    public State source() {
        return source;
    }

    public int action() {
        return action;
    }

    public int symbol() {
        return symbol;
    }

    public State target() {
        return target;
    }

    public int uses() {
        return uses;
    }

    public List<Rival> rivals() {
        return rivals;
    }

    public boolean isEntry() {
        return symbol == Automaton.BREAK;
    }

    public boolean loops() {
        return source == target;
    }

    /** Whether the state's action has also read otherwise. */
    public boolean isContested() {
        return !isEntry() && uses < source.uses[action];
    }

    /** Whether it is contested, and has no majority. */
    public boolean isException() {
        return !isEntry() && 2 * uses <= source.uses[action];
    }

    boolean overrulesMemory() {
        return remembered != null && remembered != target;
    }
}
