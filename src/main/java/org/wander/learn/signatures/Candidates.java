package org.wander.learn.signatures;

import static org.wander.model.Model.UNKNOWN;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.wander.learn.Bits;

/** Finds the known states in which an open arrival might end, and the odds on each. */
final class Candidates {
    /** After this many visits, an arrival is decided on whatever evidence there is. */
    static final int MAX_VISITS = 8;

    /** The catalogue is no help until a signature has cut the look-alikes down to this many. */
    private static final int CROWD = 6;
    /** The odds of a known state that hindsight misses, because an edge on the way from it is open. */
    private static final double OVERLOOKED = 0.15;

    private static final double MAX_BITS = 200;

    record Candidate(BasisState state, double odds) {}

    /** The candidates that raw runs do not rule out, likeliest first, and the odds that it is none of them. */
    record Field(List<Candidate> ranked, double oddsOfNone) {
        boolean hasFavourite() {
            return !ranked.isEmpty() && ranked.getFirst().odds() > oddsOfNone;
        }
    }

    private final Labelling labelling;
    private final HomingTree landmarks;
    private final Catalogue catalogue;
    private final Hindsight hindsight;

    Candidates(Labelling labelling, HomingTree landmarks, Catalogue catalogue) {
        this.labelling = labelling;
        this.landmarks = landmarks;
        this.catalogue = catalogue;
        hindsight = new Hindsight(labelling);
    }

    static double totalOdds(List<Candidate> candidates) {
        double total = 0;
        for (Candidate candidate : candidates) {
            total += candidate.odds();
        }
        return total;
    }

    Field weigh(Arrival arrival) {
        return isInCrowd(arrival)
                ? weigh(arrival, hindsight.origins(arrival), OVERLOOKED)
                : weigh(arrival, catalogue.lookAlikes(arrival.runs()), 0);
    }

    private Field weigh(Arrival arrival, Collection<BasisState> states, double overlooked) {
        List<Candidate> ranked = new ArrayList<>();
        for (BasisState state : states) {
            Apartness likeness = new Apartness(labelling, arrival, state);
            if (!likeness.isApart()) {
                double bits = Math.clamp(likeness.bits(), -MAX_BITS, MAX_BITS);
                ranked.add(new Candidate(state, prior(arrival, state.id) * Bits.toOdds(bits)));
            }
        }
        ranked.sort(Comparator.comparingDouble(candidate -> -candidate.odds()));
        return new Field(ranked, prior(arrival, UNKNOWN) + overlooked);
    }

    /** A longer homing word doubles as a signature: the same test from every state, so that any two can be compared. */
    boolean lacksSignature(Arrival arrival) {
        return landmarks.word().size() > 1
                && arrival.visits < MAX_VISITS
                && landmarks.canRecur(arrival)
                && !landmarks.hasSignature(arrival.runs());
    }

    /** Whether too little of the signature is known to find the arrival's look-alikes by. */
    boolean isInCrowd(Arrival arrival) {
        return lacksSignature(arrival) && catalogue.crowd(arrival.runs()) > CROWD;
    }

    private double prior(Arrival arrival, int target) {
        return arrival.source == null
                ? labelling.habits.arrivalChance(target)
                : labelling.habits.targetChance(arrival.source.id, arrival.symbol, target);
    }
}
