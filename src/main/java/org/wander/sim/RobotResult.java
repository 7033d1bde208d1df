package org.wander.sim;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Findings;

/**
 * How one robot has done.
 *
 * @param world the world's type and settings in a few words
 * @param learner the learner's type
 * @param assisted whether the learner had a teacher or a reset
 * @param exact whether the model predicts every future; null where the world cannot be inspected
 * @param exactAt the tick since which the model has been exact
 * @param modelKind {@code update-graph} or {@code mealy}
 * @param seconds the time spent on this robot's ticks
 * @param surprises the first ticks at which a converged model failed and the robot went back to learning
 * @param notes what else the user should know, a sentence each, such as why the robot failed
 * @param wrongEdges those of a small model that a simulated world shows to be wrong, each as its state or class times the
 *     number of actions, plus its action
 * @param visits present if the robot has a goal
 */
public record RobotResult(
        String name,
        String world,
        String learner,
        boolean assisted,
        Status status,
        long ticks,
        @Nullable Boolean exact,
        @Nullable Long exactAt,
        double accuracy,
        String modelKind,
        int modelSize,
        double seconds,
        Findings findings,
        List<Long> surprises,
        List<String> notes,
        Trust trust,
        Expenses expenses,
        List<Integer> wrongEdges,
        Optional<Visits> visits) {
    /** A larger model is not drawn, so its wrong edges are not listed. */
    static final int LARGEST_WITH_WRONG_EDGES = 128;

    /**
     * Whether a model passed its tests and has been shown to be wrong, with none to take its place. Where actions are
     * skipped, a right model is often out of step for a moment.
     */
    public boolean isKnownWrong() {
        return switch (trust) {
            case UNFINISHED -> false;
            case PASSED ->
                Boolean.FALSE.equals(exact)
                        && (status == Status.CONVERGED || !findings.faults().losePlace());
            case REFUTED -> !Boolean.TRUE.equals(exact);
        };
    }
}
