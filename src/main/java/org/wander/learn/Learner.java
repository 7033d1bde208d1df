package org.wander.learn;

/** Learns a world from one action and one reading a tick. It knows nothing else about the world. */
public interface Learner extends Inquiry {
    /**
     * Takes in one tick. The action is the one just chosen, unless the learner is {@link Resilient}. The caller reuses
     * the array.
     *
     * @throws UnsuitableWorldException if the readings show that this algorithm cannot learn the world
     */
    void observe(int action, int[] reading);
}
