package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides where an arrival ends: in a known state when the odds favour it enough, and in a new one only when raw runs
 * prove it apart from them all.
 */
final class Judge {
    /** The bits by which the best candidate must beat a state not yet found. Each further test forgives one. */
    private static final double BITS_OVER_NEW = 3;
    /** The bits by which it must beat the other candidates together. */
    private static final double BITS_OVER_OTHERS = 5;

    private static final int TESTS_BEFORE_HASTE = 3;
    private static final int MAX_TESTS = 8;
    /** Candidates are not weighed until the signature has cut them down to this many. */
    private static final int CROWD = 6;

    private static final double MAX_BITS = 200;

    record Candidate(State state, double odds) {}

    private final Labelling labelling;
    private final Landmarks landmarks;
    private final Catalogue catalogue;
    private final Blame blame;
    private final Errands errands;

    Judge(Labelling labelling, Landmarks landmarks, Catalogue catalogue, Blame blame, Errands errands) {
        this.labelling = labelling;
        this.landmarks = landmarks;
        this.catalogue = catalogue;
        this.blame = blame;
        this.errands = errands;
    }

    /** Gives an open arrival its target if the evidence allows, or lays blame if its runs disagree. */
    void decide(Arrival arrival) {
        if (arrival.target != null
                || arrival.moments.isEmpty()
                || blamesDisagreement(arrival)
                || isPremature(arrival)) {
            return;
        }
        State label = commonLabel(arrival);
        if (label != null && !new Likeness(labelling, arrival, label).isApart()) {
            labelling.setTarget(arrival, label);
            return;
        }
        int tests =
                Math.max(arrival.tests, Math.min(arrival.moments.size() - 1, TESTS_BEFORE_HASTE)) / labelling.quorum;
        boolean unsigned = tests < MAX_TESTS && lacksSignature(arrival);
        if (unsigned && catalogue.crowd(arrival.runs()) > CROWD) {
            return;
        }
        List<Candidate> candidates = candidates(arrival);
        if (!candidates.isEmpty()) {
            if (isConvincing(arrival, candidates, unsigned ? 0 : tests)) {
                labelling.habits.countDecision(false);
                labelling.setTarget(arrival, candidates.get(0).state());
            }
        } else if (!unsigned && mayFound(arrival)) {
            State state = labelling.newState(arrival);
            catalogue.add(state, arrival.runs());
            labelling.habits.countDecision(true);
            labelling.setTarget(arrival, state);
        }
    }

    /** The states that raw runs do not rule out, likeliest first. */
    List<Candidate> candidates(Arrival arrival) {
        List<Candidate> candidates = new ArrayList<>();
        for (State state : catalogue.lookAlikes(arrival.runs())) {
            Likeness likeness = new Likeness(labelling, arrival, state);
            if (!likeness.isApart()) {
                double bits = Math.max(-MAX_BITS, Math.min(MAX_BITS, likeness.bits()));
                candidates.add(new Candidate(state, prior(arrival, state.id) * StrictMath.pow(2, bits)));
            }
        }
        candidates.sort(Comparator.comparingDouble(candidate -> -candidate.odds()));
        return candidates;
    }

    /** The odds, on the candidates' scale, that the arrival ends in a state not yet found. */
    double oddsOfNewState(Arrival arrival) {
        return prior(arrival, UNKNOWN);
    }

    /** A longer homing word doubles as a signature: the same test from every state, so that any two can be compared. */
    boolean lacksSignature(Arrival arrival) {
        return landmarks.word().size() > 1 && canRecur(arrival) && !landmarks.hasSignature(arrival.runs());
    }

    private boolean canRecur(Arrival arrival) {
        return arrival.source != null || landmarks.isInUse(arrival);
    }

    private double prior(Arrival arrival, int target) {
        return arrival.source == null
                ? labelling.habits.arrivalChance(target)
                : labelling.habits.targetChance(arrival.source.id, arrival.symbol, target);
    }

    private boolean blamesDisagreement(Arrival arrival) {
        Runs.Disagreement disagreement = arrival.runs().audit(labelling.quorum).disagreement();
        if (disagreement == null) {
            return false;
        }
        int changes = labelling.changes();
        Runs odd = disagreement.minority();
        blame.assign(odd.start(), disagreement.majority().starts(), odd.depth);
        if (labelling.changes() == changes) {
            return false;
        }
        labelling.touch(arrival);
        return true;
    }

    private boolean isPremature(Arrival arrival) {
        boolean symbolInDoubt = arrival.source != null && arrival.source.lead(arrival.action) < labelling.quorum - 1;
        return arrival.errands > 0
                || !arrival.owed.isEmpty()
                || (symbolInDoubt && labelling.quorum > 1 && arrival.tests < MAX_TESTS);
    }

    /** The state that the arrival's moments are already known to be in, by edges or landmarks other than itself. */
    private @Nullable State commonLabel(Arrival arrival) {
        State common = null;
        int count = 0;
        labelling.history.charge(arrival.moments.size());
        for (int i = 0; i < arrival.moments.size(); i++) {
            State label = labelling.label(arrival.moments.getInt(i));
            if (label != null) {
                if (common != null && label != common) {
                    return null;
                }
                common = label;
                count++;
            }
        }
        return count >= labelling.quorum ? common : null;
    }

    private boolean isConvincing(Arrival arrival, List<Candidate> candidates, int tests) {
        if (tests >= (candidates.size() == 1 ? visitsToTrust() : MAX_TESTS)) {
            return true;
        }
        double others = 0;
        for (Candidate other : candidates.subList(1, candidates.size())) {
            others += other.odds();
        }
        double needed = oddsOfNewState(arrival) * StrictMath.pow(2, BITS_OVER_NEW - Math.max(0, tests - 1))
                + others * StrictMath.pow(2, BITS_OVER_OTHERS - Math.max(0, tests - TESTS_BEFORE_HASTE));
        return candidates.get(0).odds() >= needed;
    }

    /** A signature is the same test every time and cannot tell twins apart, so it needs a second opinion. */
    private int visitsToTrust() {
        return landmarks.word().size() > 1 ? 2 : 1;
    }

    private boolean mayFound(Arrival arrival) {
        if (!canRecur(arrival)) {
            return false;
        }
        if (arrival.source != null && Math.max(arrival.tests, arrival.moments.size()) < visitsToTrust()) {
            return false;
        }
        if (!arrival.vetted && errands.areWorthwhile()) {
            vet(arrival);
        }
        return arrival.errands == 0;
    }

    /** Has the proof against the most similar state repeated, on each side where it rests on a guess. */
    private void vet(Arrival arrival) {
        arrival.vetted = true;
        Likeness closest = catalogue.lookAlikes(arrival.runs()).stream()
                .map(state -> new Likeness(labelling, arrival, state))
                .max(Comparator.<Likeness, Boolean>comparing(likeness -> likeness.state == arrival.formerTarget)
                        .thenComparingInt(Judge::proofLength)
                        .thenComparing(likeness -> !likeness.isCertain()))
                .orElse(null);
        Runs proof = closest == null ? null : closest.difference();
        if (closest == null || proof == null) {
            return;
        }
        if (arrival.source != null && proof.starts().intStream().noneMatch(start -> labelling.isCertain(start - 1))) {
            errands.add(arrival.source, labelling.history.actions(proof.start() - 1, proof.end()), arrival);
        }
        if (!closest.isCertain()) {
            errands.add(closest.state, labelling.history.actions(proof.start(), proof.end()), arrival);
        }
    }

    private static int proofLength(Likeness likeness) {
        Runs proof = likeness.difference();
        return proof == null ? 0 : proof.depth;
    }
}
