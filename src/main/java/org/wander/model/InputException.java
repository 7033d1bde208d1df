package org.wander.model;

/** Something that a user wrote is wrong. The message names the place and the cause, and is shown as it is. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
