package org.wander.learn;

import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.Model;

/**
 * All that a learner is told before its first action.
 *
 * @param prior present when the robot has a model to build on: one that it was given, or its own, which has failed or
 *     lost its place
 */
public record Briefing(
        int actionCount, int sensorCount, UniformRandomProvider random, Optional<Prior> prior, Advice advice) {
    public Briefing(int actionCount, int sensorCount, UniformRandomProvider random, Optional<Prior> prior) {
        this(actionCount, sensorCount, random, prior, Advice.NONE);
    }

    /** The briefing for a robot that has learned nothing yet. */
    public Briefing(int actionCount, int sensorCount, UniformRandomProvider random) {
        this(actionCount, sensorCount, random, Optional.empty());
    }

    /**
     * What the robot believed before, which is a good guess only: it may have been wrong, or the world may have changed.
     * A {@link Resilient} learner then observes what came before: the last few hundred ticks, which end with a failed
     * prediction, or else any logs.
     *
     * @param isTested whether the model had passed its tests in this world
     * @param isInStep whether its current state is the one after those ticks. If not, that state means nothing
     */
    public record Prior(Model model, Findings findings, boolean isTested, boolean isInStep) {
        /** A model that had passed its tests, as one has unless its learner gave up. */
        public Prior(Model model, Findings findings) {
            this(model, findings, true, false);
        }

        /** A model that has yet to be tested. */
        public static Prior guess(Model model, boolean isInStep) {
            return new Prior(model, Findings.of(""), false, isInStep);
        }
    }
}
