package org.wander.learn.annealing.inference;

import org.wander.learn.Bits;

/** Another target for a transition, and the odds on it against the present one. */
public final class Rival {
    /** A less likely one is left to the tester. */
    private static final double LEAST_ODDS = 0.002;

    final Transition transition;
    final State state;
    double odds;

    Rival(Transition transition, State state, double odds) {
        this.transition = transition;
        this.state = state;
        this.odds = odds;
    }

    public Transition transition() {
        return transition;
    }

    public State state() {
        return state;
    }

    /** What there is to gain by finding out whether it is right. */
    public double bitsAtStake() {
        return odds >= LEAST_ODDS && state.isLive() ? Bits.toLearnWhether(odds / (1 + odds)) : 0;
    }

    /** For one that no known actions tell from the present target. */
    public void dismiss() {
        odds = 0;
    }
}
