package org.wander.learn;

import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.Model;

/**
 * All that a learner is told before its first action.
 *
 * @param prior present when the robot had converged and a prediction then failed, or it lost its place
 */
public record Briefing(int actionCount, int sensorCount, UniformRandomProvider random, Optional<Prior> prior) {
    /** The briefing for a robot that has learned nothing yet. */
    public Briefing(int actionCount, int sensorCount, UniformRandomProvider random) {
        this(actionCount, sensorCount, random, Optional.empty());
    }

    /**
     * What the robot believed before. The model's current state means nothing, and its structure is a good guess only:
     * it may have been wrong, or the world may have changed. A {@link Resilient} learner then observes the last few
     * hundred ticks, which end with the failed prediction.
     */
    public record Prior(Model model, Findings findings, boolean isTested) {
        /** A model that had passed its tests, as one has unless its learner gave up. */
        public Prior(Model model, Findings findings) {
            this(model, findings, true);
        }
    }
}
