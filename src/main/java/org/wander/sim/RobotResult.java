package org.wander.sim;

import java.util.List;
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
        List<String> notes) {}
