package org.wander.learn.diversity.inference;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The theories of earlier days, which show what the experience would be worth if it were cut in two. */
final class Milestones {
    /** The latest cut to try, as a share of the experience, so that the rest can carry a theory. */
    private static final double LATEST_CUT = 0.65;

    /** A theory that explained the rows before this one. */
    record Milestone(int row, double merit, DraftGraph graph, NoiseAssumption noise) {
        /** The same theory, once it has predicted all the rows up to a later one. */
        Milestone movedTo(int laterRow, Theory later) {
            return new Milestone(laterRow, merit + CodeLength.unpredicted(later, row, laterRow), graph, noise);
        }
    }

    private final NavigableMap<Integer, Milestone> atChallenges = new TreeMap<>();
    private @Nullable Milestone lastComplete;
    private boolean wasComplete;

    /** Must be told of every review. Says whether it has upset a complete graph. */
    boolean noteReview(Investigation investigation) {
        Theory theory = investigation.theory();
        boolean isComplete = investigation.isSound() && theory.graph().isComplete();
        if (isComplete) {
            lastComplete = of(theory);
        } else if (wasComplete && lastComplete != null) {
            // If the world has changed, it did so before the reading that upset the graph.
            lastComplete = lastComplete.movedTo(theory.experience().rows() - 1, theory);
        }
        boolean isUpset = wasComplete && !isComplete;
        wasComplete = isComplete;
        return isUpset;
    }

    void noteChallenge(Theory winner) {
        atChallenges.put(winner.experience().rows(), of(winner));
    }

    /** The last complete graph, if it has since been upset. */
    Optional<Milestone> lastComplete() {
        return Optional.ofNullable(wasComplete ? null : lastComplete);
    }

    /** The winner of a challenge well before this row. */
    Optional<Milestone> wellBack(int row) {
        return Optional.ofNullable(atChallenges.floorEntry((int) (LATEST_CUT * row)))
                .map(Map.Entry::getValue);
    }

    private static Milestone of(Theory theory) {
        return new Milestone(
                theory.experience().rows(),
                CodeLength.of(theory),
                theory.graph().copy(),
                theory.noise());
    }
}
