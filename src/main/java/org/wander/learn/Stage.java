package org.wander.learn;

/** How far a learner has got, by its own judgement. */
public enum Stage {
    LEARNING,
    /** The model is complete, and has passed the learner's tests. */
    CONVERGED,
    /** The model has passed the tests, but the robot has no way back to most of what it saw, or never saw anything. */
    TRAPPED,
    /** The world is beyond the learner's limits. The model is the best that it will find. */
    STUCK
}
