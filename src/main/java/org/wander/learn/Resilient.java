package org.wander.learn;

/** A learner that can use any experience: actions that it did not choose, and breaks. */
public interface Resilient extends Learner {
    /** The world may have moved to any state since the last tick, as when an external program is started again. */
    void loseTrack();
}
