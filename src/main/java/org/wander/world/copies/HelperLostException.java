package org.wander.world.copies;

import org.wander.world.WorldException;

/** A copy other than the leading one gave no answer. The message is empty if that is no news. */
public final class HelperLostException extends WorldException {
    private static final long serialVersionUID = 1L;

    private final boolean wasSent;

    HelperLostException(String message, boolean wasSent) {
        super(message);
        this.wasSent = wasSent;
    }

    @Override
    public boolean wasActionSent() {
        return wasSent;
    }
}
