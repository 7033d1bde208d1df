package org.wander.sim;

import org.wander.model.LabelledModel;
import org.wander.world.copies.Copies;

/** Hears from robots as they run, on the thread that steps them. */
public interface RobotListener {
    /** A robot's learning curve has a new point. */
    default void scored(CurvePoint point) {}

    /** A world that is not simulated has answered an action, which the learner has yet to see. A helper's is numbered as in {@link Copies}. */
    default void answered(Robot robot, int action, int[] reading) {}

    /** An action got no answer, and is about to be counted as a tick. */
    default void unanswered(Robot robot) {}

    /** The move that was next, which is a helper's, got no answer. */
    default void lostHelper(Robot robot) {}

    /** The robot's world may now be in any state. */
    default void lostTrack(Robot robot) {}

    /** The robot has gone back to learning, so a later model may replace this one, which had converged. */
    default void superseded(Robot robot, LabelledModel converged) {}

    /** A robot that is being restored has taken in so many of its stored moves again. */
    default void replayed(Robot robot, long moves) {}

    /** Something has happened that the user should hear of at once, such as a failure. */
    default void remarked(Robot robot, String remark) {}
}
