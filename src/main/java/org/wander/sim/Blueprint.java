package org.wander.sim;

import java.util.Optional;
import java.util.function.Function;
import org.wander.learn.Advice;
import org.wander.learn.Briefing;
import org.wander.learn.Learner;
import org.wander.learn.mind.Background;
import org.wander.world.World;

/**
 * What a robot is made from.
 *
 * @param streams the seed and the robot's name
 * @param learners makes a learner at the start, and again whenever a converged model fails
 * @param background the model and the logs that it starts from
 */
public record Blueprint(
        Streams streams,
        World world,
        Function<Briefing, Learner> learners,
        Background background,
        Advice advice,
        Optional<Goal> goal,
        Labels labels,
        Until until,
        long maxTicks) {
    /** How results describe the world and the learner. */
    public record Labels(String world, String learner, boolean assisted) {}
}
