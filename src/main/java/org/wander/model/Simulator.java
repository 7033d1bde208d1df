package org.wander.model;

/** Runs a model forward, without allocating. */
public interface Simulator {
    /** Takes an action and writes what the sensors then read, {@link Model#UNKNOWN} where the model cannot say. */
    void step(int action, int[] reading);

    /** Learns what it can about the current state from the real reading that followed the last step. */
    default void fillIn(int[] reading) {}

    /** The model in the state that the steps so far have led to. */
    Model model();
}
