package org.wander.world.check;

import org.wander.text.Words;

/** What is wrong with a world. It ends the check. */
final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Fault(String message) {
        super(message);
    }

    /** An action and its place in the sequence, for a message. */
    static String at(int move, String action) {
        return "action " + Words.number(move + 1L) + ", " + Words.quoted(action);
    }
}
