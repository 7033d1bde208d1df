package org.wander.learn;

/** The world breaks an assumption of the algorithm. The message says which, and names a learner that can cope. */
public final class UnsuitableWorldException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UnsuitableWorldException(String message) {
        super(message);
    }
}
