package org.wander.world.check;

import java.util.Locale;

/** What is wrong with a world. It ends the check. */
final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Fault(String message) {
        super(message);
    }

    /** An action and its place in the sequence, for a message. */
    static String at(int move, String action) {
        return String.format(Locale.ROOT, "action %,d, '%s'", move + 1, action);
    }
}
