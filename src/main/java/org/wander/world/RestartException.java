package org.wander.world;

/** A world has failed, but will start again at the next action, in a state that the robot cannot know. */
public final class RestartException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean actionSent;

    public RestartException(String message, WorldException failure) {
        super(message, failure);
        this.actionSent = failure.wasActionSent();
    }

    public boolean wasActionSent() {
        return actionSent;
    }
}
