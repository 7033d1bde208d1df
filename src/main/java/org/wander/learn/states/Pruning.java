package org.wander.learn.states;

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

    /** The search compares every pair of states. */
    private static final int MAX_STATES = 100;

    private final Labelling labelling;
    private final Rivals rivals;
    private int prunedAt;

    Pruning(Labelling labelling, Rivals rivals) {
        this.labelling = labelling;
        this.rivals = rivals;
    }

    /** With noise, a young state that is real has too few runs to defend itself. */
    boolean isDue() {
        return labelling.now() > prunedAt + Math.max(MIN_SPACING, prunedAt / SPACING_DIVISOR)
                && labelling.size() <= MAX_STATES
                && labelling.quorum == 1;
    }

    void prune() {
        prunedAt = labelling.now();
        for (State state : List.copyOf(labelling.states())) {
            if (state.isLive()) {
                dissolveIfNeedless(state);
            }
        }
    }

    /** A state is needless if each way into it could as well lead to another. */
    private void dissolveIfNeedless(State state) {
        Map<Arrival, State> detours = new LinkedHashMap<>();
        for (Arrival entry : state.entries) {
            Optional<State> other = otherTarget(entry, state);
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

    private Optional<State> otherTarget(Arrival entry, State target) {
        if (entry.moments.size() > Rivals.SAMPLED_RUNS) {
            return Optional.empty();
        }
        return labelling.liveStates().stream()
                .filter(other -> other != target && rivals.couldLeadTo(entry, other))
                .max(Comparator.comparingDouble(
                        other -> entry.source == null ? other.visits : rivals.odds(entry, other)));
    }
}
