package org.wander.learn.signatures;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Removes states that the history no longer needs. A state founded on runs that were wrongly labelled outlives the
 * mistake, and every move spent on exploring it is wasted.
 */
final class Pruning {
    private static final int MIN_SPACING = 100;
    private static final int SPACING_DIVISOR = 50;
    /** A pruning that costs more than the free work waits until the rest of the learner has done this many times more. */
    private static final int WORK_RATIO = 30;

    private static final int FREE_WORK = 100_000;

    private final Labelling labelling;
    private final Catalogue catalogue;
    private final Rivals rivals;
    private int prunedAt;
    private long workWhenDue;

    Pruning(Labelling labelling, Catalogue catalogue, Rivals rivals) {
        this.catalogue = catalogue;
        this.labelling = labelling;
        this.rivals = rivals;
    }

    boolean isDue() {
        return labelling.now() > prunedAt + Math.max(MIN_SPACING, prunedAt / SPACING_DIVISOR)
                && labelling.history.work() > workWhenDue;
    }

    void prune() {
        prunedAt = labelling.now();
        long workBefore = labelling.history.work();
        for (BasisState state : List.copyOf(labelling.states())) {
            if (state.isLive() && state.entries.stream().allMatch(Pruning::isLittleUsed)) {
                dissolveIfNeedless(state);
            }
        }
        long work = labelling.history.work();
        workWhenDue = work + WORK_RATIO * (work - workBefore - FREE_WORK);
    }

    private static boolean isLittleUsed(Arrival entry) {
        return entry.moments.size() <= Rivals.SAMPLED_RUNS;
    }

    /** A state is needless if each way into it could as well lead to another. */
    private void dissolveIfNeedless(BasisState state) {
        List<BasisState> twins = catalogue.twinsOf(state);
        Map<Arrival, BasisState> detours = new LinkedHashMap<>();
        for (Arrival entry : state.entries) {
            Optional<BasisState> other = otherTarget(entry, twins);
            if (other.isEmpty()) {
                return;
            }
            detours.put(entry, other.get());
        }
        detours.forEach((entry, other) -> {
            if (entry.target == state && other.isLive()) {
                labelling.setTarget(entry, other);
            }
        });
        labelling.tidy();
    }

    private Optional<BasisState> otherTarget(Arrival entry, List<BasisState> twins) {
        return twins.stream()
                .filter(other -> rivals.couldLeadTo(entry, other))
                .max(Comparator.comparingDouble(
                        other -> entry.source == null ? other.uses : rivals.odds(entry, other)));
    }
}
