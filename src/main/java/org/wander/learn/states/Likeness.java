package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Compares what has followed an arrival with what follows a state. The hypothesis guides the comparison, but only raw
 * runs from both can prove them apart: otherwise one wrong guess would breed false states.
 */
final class Likeness {
    /** The price of a difference that only the hypothesis vouches for. */
    private static final double HEARSAY_BITS = 8;
    /** The price of each reading that would have to be noise. */
    private static final double NOISE_BITS = 4;
    /** An edge used more often than this is unlikely to owe its symbol to a mislabelled moment. */
    private static final int WELL_USED = 3;

    private final History history;
    private final Labelling labelling;
    private final Arrival arrival;
    final State state;
    private double bits;
    private @Nullable Runs difference;
    private boolean certain;

    /** An edge on the way from the state, whose moments include those of every run that went that way. */
    private record Gate(Arrival edge, int depth) {}

    Likeness(Labelling labelling, Arrival arrival, State state) {
        this.labelling = labelling;
        this.arrival = arrival;
        this.state = state;
        history = labelling.history;
        // Another state could agree on a whole run just by leading to the same place, so one run proves little.
        double mostPerAction = labelling.bitsToNameState();
        Runs runs = arrival.runs();
        for (Runs step = runs.firstChild(); step != null && !isApart(); step = step.nextSibling()) {
            double agreement = compare(runs, step, state, null);
            bits += Math.min(mostPerAction, agreement);
        }
    }

    boolean isApart() {
        return difference != null;
    }

    /** The evidence that the arrival ends in this state, as against one of which nothing is known. */
    double bits() {
        return bits;
    }

    /** The arrival's runs that prove the two apart. */
    @Nullable
    Runs difference() {
        return difference;
    }

    /** Whether the state's side of that proof rests on no guess. */
    boolean isCertain() {
        return certain;
    }

    /** The bits of agreement from this step on. */
    private double compare(Runs from, Runs step, Place place, @Nullable Gate gateSoFar) {
        history.charge(5);
        int action = step.action();
        int symbol = place.symbol(action);
        if (symbol == UNKNOWN || (labelling.quorum > 1 && from.after(action) != step)) {
            return 0;
        }
        Arrival edge = place instanceof State known ? known.edges[action] : null;
        Gate gate = edge != null && isNarrower(edge, gateSoFar) ? new Gate(edge, step.depth) : gateSoFar;
        if (symbol != step.symbol) {
            boolean inherited = edge != null && edge.inherited;
            if (from.lead(action) >= labelling.quorum && (inherited || (gate != null && isWitnessed(step, gate)))) {
                difference = step;
                certain |= inherited || (step.depth == 1 && place.lead(action) > WELL_USED);
            }
            bits -= labelling.quorum == 1 ? HEARSAY_BITS : NOISE_BITS * Math.min(from.lead(action), place.lead(action));
            return 0;
        }
        double agreement = Bits.of(labelling.habits.outputChance(symbol));
        Place onward = edge == arrival ? state : place.after(action);
        if (onward == null) {
            return agreement;
        }
        if (onward == labelling.label(step.end())) {
            // Ending in the right state is telling, except in protocols, where most ways lead to the same few.
            return agreement + (labelling.habits.loopsAreCommon() ? 0 : labelling.bitsToNameState());
        }
        for (Runs next = step.firstChild(); next != null && !isApart(); next = next.nextSibling()) {
            agreement += compare(step, next, onward, gate);
        }
        return agreement;
    }

    /** Past the arrival itself, the runs are not labelled as the comparison supposes, so no later edge will do. */
    private boolean isNarrower(Arrival edge, @Nullable Gate gate) {
        return gate == null
                || (gate.edge() != arrival
                        && (edge == arrival
                                || edge.moments.size() < gate.edge().moments.size()));
    }

    /** Whether a quorum of runs from the state itself match the arrival's up to the step, and then read otherwise. */
    private boolean isWitnessed(Runs step, Gate gate) {
        IntArrayList moments = gate.edge().moments;
        int lead = 0;
        for (int i = 0; i < moments.size() && lead < labelling.quorum; i++) {
            history.charge(2);
            int start = moments.getInt(i) - gate.depth();
            int last = start + step.depth - 1;
            if (start >= 0
                    && last < history.now()
                    && labelling.label(start) == state
                    && history.action(last) == step.action()
                    && history.isRepeated(step.start(), start, step.depth - 1)) {
                certain |= labelling.provenance.isCertain(start);
                lead += history.symbol(last) == step.symbol ? -1 : 1;
            }
        }
        return lead >= labelling.quorum;
    }
}
