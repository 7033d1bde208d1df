package org.wander.learn;

/**
 * A learner that other copies of its world can help. Its own actions and readings are those of copy 0, the leader; the
 * helpers count from 1.
 */
public interface Team extends Resilient {
    /** The action of a helper that has nothing to do. */
    int WAIT = -1;

    /** Asked once a round, after {@link #nextAction}. */
    int helperAction(int copy);

    /** Takes in a helper's tick, before the leader's of that round. */
    void observeHelper(int copy, int action, int[] reading);

    /** Takes note that a helper's action got no answer. */
    void dropHelper(int copy);
}
