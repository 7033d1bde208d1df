package org.wander.world;

/** A world has failed. The message tells the user why; the robot ends and keeps its model. */
public class WorldException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public WorldException(String message) {
        super(message);
    }

    public WorldException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Whether the world was given the action, which then counts as a tick. */
    public boolean wasActionSent() {
        return true;
    }

    /** A failure that came before the action could be sent. */
    public static final class NotRunning extends WorldException {
        private static final long serialVersionUID = 1L;

        public NotRunning(String message) {
            super(message);
        }

        public NotRunning(String message, Throwable cause) {
            super(message, cause);
        }

        @Override
        public boolean wasActionSent() {
            return false;
        }
    }
}
