package org.wander.learn;

/**
 * Learns from a {@link Trace} that someone else writes, so that several can share one. The trace may hold breaks, and
 * actions chosen by others or at random; a plan that was interrupted is dropped.
 */
public interface TraceLearner extends Inquiry {
    /**
     * Takes in all the ticks added since the last call: one while this learner is choosing the actions, any number
     * while another is. It is called before any other method once the trace has grown. A converged learner whose
     * model fails on them goes back to learning.
     */
    void catchUp();

    /** Whether it is in the middle of an experiment that any other action would spoil. */
    default boolean needsNextMove() {
        return false;
    }

    /**
     * The computing done so far, in steps of very roughly ten nanoseconds. Time is shared out by this count because a
     * clock would make runs unrepeatable.
     */
    long work();
}
