package org.wander.learn.signatures;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Bits;

/**
 * Compares what has followed an arrival with what follows a state. The hypothesis guides the comparison, but only raw
 * runs from both can prove them apart: otherwise one wrong guess would breed false states.
 */
final class Apartness {
    /** The price of a difference that only the hypothesis vouches for. */
    private static final double HEARSAY_BITS = 8;
    /** An edge used more often than this is unlikely to owe its symbol to a mislabelled moment. */
    private static final int WELL_USED = 3;

    private final Stretch history;
    private final Labelling labelling;
    private final Arrival arrival;
    final BasisState state;
    private double bits;
    private @Nullable ObservationTree difference;
    private boolean certain;

    /** An edge on the way from the state, whose moments include those of every run that went that way. */
    private record Gate(Arrival edge, int depth) {}

    Apartness(Labelling labelling, Arrival arrival, BasisState state) {
        this.labelling = labelling;
        this.arrival = arrival;
        this.state = state;
        history = labelling.history;
        // Another state could agree on a whole run just by leading to the same place, so one run proves little.
        double mostPerAction = labelling.bitsToNameState();
        ObservationTree runs = arrival.runs();
        for (ObservationTree step = runs.firstChild(); step != null && !isApart(); step = step.nextSibling()) {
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
    ObservationTree difference() {
        return difference;
    }

    /** Whether the state's side of that proof rests on no guess. */
    boolean isCertain() {
        return certain;
    }

    /** The bits of agreement from this step on. */
    private double compare(ObservationTree from, ObservationTree step, Place place, @Nullable Gate gateSoFar) {
        history.charge(5);
        int action = step.action();
        int symbol = place.symbol(action);
        if (symbol == UNKNOWN) {
            return 0;
        }
        Arrival edge = place instanceof BasisState known ? known.edges[action] : null;
        Gate gate = edge != null && isNarrower(edge, gateSoFar) ? new Gate(edge, step.depth) : gateSoFar;
        if (symbol != step.symbol) {

            if (from.lead(action) > 0 && gate != null && isWitnessed(step, gate)) {
                difference = step;
                certain |= step.depth == 1 && place.lead(action) > WELL_USED;
            }
            bits -= HEARSAY_BITS;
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
        for (ObservationTree next = step.firstChild(); next != null && !isApart(); next = next.nextSibling()) {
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

    /** Whether runs from the state itself match the arrival's up to the step, and then read otherwise. */
    private boolean isWitnessed(ObservationTree step, Gate gate) {
        IntArrayList moments = gate.edge().moments;
        int lead = 0;
        for (int i = 0; i < moments.size() && lead <= 0; i++) {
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
        return lead > 0;
    }
}
