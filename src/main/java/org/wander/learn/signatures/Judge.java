package org.wander.learn.signatures;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Bits;
import org.wander.learn.signatures.Candidates.Field;

/**
 * Decides where an arrival ends: in a known state when the odds favour it enough, and in a new one only when raw runs
 * prove it apart from them all.
 */
final class Judge {
    /** The bits by which the best candidate must beat its being none of them. Each further visit forgives one. */
    private static final double BITS_OVER_NONE = 3;
    /** The bits by which it must beat the other candidates together. */
    private static final double BITS_OVER_OTHERS = 5;

    private static final int VISITS_BEFORE_HASTE = 3;

    private final Labelling labelling;
    private final HomingTree landmarks;
    private final Catalogue catalogue;
    private final Candidates candidates;
    private final Retractions blame;
    private final Errands errands;

    Judge(
            Labelling labelling,
            HomingTree landmarks,
            Catalogue catalogue,
            Candidates candidates,
            Retractions blame,
            Errands errands) {
        this.labelling = labelling;
        this.landmarks = landmarks;
        this.catalogue = catalogue;
        this.candidates = candidates;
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
        BasisState label = commonLabel(arrival);
        if (label != null && !new Apartness(labelling, arrival, label).isApart()) {
            labelling.setTarget(arrival, label);
            return;
        }
        boolean unsigned = candidates.lacksSignature(arrival);
        Field field = candidates.weigh(arrival);
        if (field.ranked().isEmpty()) {
            if (!unsigned && mayFound(arrival)) {
                found(arrival);
            }
        } else if (isConvincing(field, unsigned ? 0 : visits(arrival))) {
            labelling.habits.countDecision(false);
            labelling.setTarget(arrival, field.ranked().getFirst().state());
        }
    }

    private void found(Arrival arrival) {
        BasisState state = labelling.newState(arrival);
        catalogue.add(state, arrival.runs());
        labelling.habits.countDecision(true);
        labelling.setTarget(arrival, state);
    }

    /** The first few times that the robot has come this way in passing count as visits too. */
    private int visits(Arrival arrival) {
        return Math.max(arrival.visits, Math.min(arrival.moments.size() - 1, VISITS_BEFORE_HASTE));
    }

    private boolean blamesDisagreement(Arrival arrival) {
        ObservationTree.Disagreement disagreement = arrival.runs().audit().disagreement();
        if (disagreement == null) {
            return false;
        }
        int changes = labelling.changes();
        ObservationTree odd = disagreement.minority();
        blame.assign(odd.start(), disagreement.majority().starts(), odd.depth);
        if (labelling.changes() == changes) {
            return false;
        }
        labelling.touch(arrival);
        return true;
    }

    private static boolean isPremature(Arrival arrival) {
        return arrival.errands > 0 || !arrival.owed.isEmpty();
    }

    /** The state that the arrival's moments are already known to be in, by edges or landmarks other than itself. */
    private @Nullable BasisState commonLabel(Arrival arrival) {
        BasisState common = null;

        labelling.history.charge(arrival.moments.size());
        for (int i = 0; i < arrival.moments.size(); i++) {
            BasisState label = labelling.label(arrival.moments.getInt(i));
            if (label != null) {
                if (common != null && label != common) {
                    return null;
                }
                common = label;
            }
        }
        return common;
    }

    private boolean isConvincing(Field field, int visits) {
        if (visits >= (field.ranked().size() == 1 ? visitsToTrust() : Candidates.MAX_VISITS)) {
            return true;
        }
        double overNone = Bits.toOdds(BITS_OVER_NONE - Math.max(0, visits - 1));
        double overOthers = Bits.toOdds(BITS_OVER_OTHERS - Math.max(0, visits - VISITS_BEFORE_HASTE));
        double others =
                Candidates.totalOdds(field.ranked().subList(1, field.ranked().size()));
        return field.ranked().getFirst().odds() >= field.oddsOfNone() * overNone + others * overOthers;
    }

    /** A signature is the same test every time and cannot tell twins apart, so it needs a second opinion. */
    private int visitsToTrust() {
        return landmarks.word().size() > 1 ? 2 : 1;
    }

    private boolean mayFound(Arrival arrival) {
        if (!landmarks.canRecur(arrival)) {
            return false;
        }
        if (arrival.source != null && Math.max(arrival.visits, arrival.moments.size()) < visitsToTrust()) {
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
        Apartness closest = catalogue.lookAlikes(arrival.runs()).stream()
                .map(state -> new Apartness(labelling, arrival, state))
                .max(Comparator.<Apartness, Boolean>comparing(likeness -> likeness.state == arrival.formerTarget)
                        .thenComparingInt(Judge::proofLength)
                        .thenComparing(likeness -> !likeness.isCertain()))
                .orElse(null);
        ObservationTree proof = closest == null ? null : closest.difference();
        if (closest == null || proof == null) {
            return;
        }
        if (arrival.source != null
                && proof.starts().intStream().noneMatch(start -> labelling.provenance.isCertain(start - 1))) {
            errands.add(arrival.source, labelling.history.actions(proof.start() - 1, proof.end()), arrival);
        }
        if (!closest.isCertain()) {
            errands.add(closest.state, labelling.history.actions(proof.start(), proof.end()), arrival);
        }
    }

    private static int proofLength(Apartness likeness) {
        ObservationTree proof = likeness.difference();
        return proof == null ? 0 : proof.depth;
    }
}
