package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Compares what followed an arrival with what is known to follow a state. */
final class Likeness {
    static final double APART = Double.NEGATIVE_INFINITY;
    /** The price of a difference that only the hypothesis vouches for. */
    private static final double HEARSAY_BITS = 8;

    private static final double BRANCH = 1.5;

    private final History history;
    private final Labelling labelling;
    private final Habits habits;
    private final Arrival arrival;
    private final State state;
    private double against;

    private Likeness(History history, Labelling labelling, Habits habits, Arrival arrival, State state) {
        this.history = history;
        this.labelling = labelling;
        this.habits = habits;
        this.arrival = arrival;
        this.state = state;
    }

    /** The evidence that the arrival ends in the state and not in an unknown one, or APART if raw runs refute it. */
    static double bits(History history, Labelling labelling, Habits habits, Arrival arrival, State state) {
        Likeness likeness = new Likeness(history, labelling, habits, arrival, state);
        // A different state could agree on a whole run just by leading to the same place, so one run proves little.
        double most = Habits.bits(1.0 / (labelling.size() + 1)) + BRANCH;
        double bits = 0;
        Runs.Node root = arrival.runs().root();
        for (Runs.Node next = root.child(); next != null && bits != APART; next = next.sibling) {
            bits += Math.min(most, likeness.compare(root, next, state, null, 0));
        }
        return bits - likeness.against;
    }

    private double compare(
            Runs.Node from, Runs.Node step, Place place, @Nullable Arrival rarestSoFar, int rarestDepth) {
        history.work += 3;
        int action = step.action();
        int symbol = place.symbol(action);
        if (symbol == UNKNOWN || (labelling.quorum > 1 && from.after(action) != step)) {
            return 0;
        }
        Arrival edge = place instanceof State known ? known.edges[action] : null;
        boolean rarer = edge != null && (rarestSoFar == null || edge.moments.size() < rarestSoFar.moments.size());
        Arrival rarest = rarer ? edge : rarestSoFar;
        int depth = rarer ? step.depth : rarestDepth;
        if (symbol != step.symbol) {
            if (from.lead(action) >= labelling.quorum && rarest != null && isWitnessed(step, rarest.moments, depth)) {
                return APART;
            }
            against += labelling.quorum == 1
                    ? HEARSAY_BITS
                    : HEARSAY_BITS / 2 * Math.min(from.lead(action), place.lead(action));
            return 0;
        }
        double bits = habits.outputBits(symbol);
        Place onward = edge == arrival ? state : place.after(action);
        if (onward == null || onward == labelling.label(step.moment)) {
            return bits;
        }
        for (Runs.Node next = step.child(); next != null && bits != APART; next = next.sibling) {
            bits += compare(step, next, onward, rarest, depth);
        }
        return bits;
    }

    /** Whether enough runs from the state itself, all of which pass the given moments, read otherwise at the step. */
    private boolean isWitnessed(Runs.Node step, IntArrayList moments, int depth) {
        int ours = step.moment - step.depth;
        int lead = 0;
        for (int i = 0; i < moments.size() && lead < labelling.quorum; i++) {
            int theirs = moments.getInt(i) - depth;
            int last = theirs + step.depth - 1;
            history.work += 2;
            if (theirs >= 0
                    && last < history.length()
                    && labelling.label(theirs) == state
                    && history.action(last) == step.action()
                    && history.isRepeated(ours, theirs, step.depth - 1)) {
                lead += history.symbol(last) == step.symbol ? -1 : 1;
            }
        }
        return lead >= labelling.quorum;
    }
}
