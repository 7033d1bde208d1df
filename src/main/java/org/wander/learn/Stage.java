package org.wander.learn;

/** How far a learner has got, by its own judgement. */
public enum Stage {
    LEARNING,
    /** The model is complete, and has passed the learner's tests. */
    CONVERGED,
    /** The world is beyond the learner's limits. The model is the best that it will find. */
    STUCK
}
