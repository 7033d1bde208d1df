package org.wander.format;

import org.wander.model.InputException;
import org.wander.text.Words;

/** A file that is being read, and the errors that name a place in it. */
record Source(String name, String text) {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    Source {
        text = text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    InputException error(String cause) {
        return new InputException(name + ": " + cause);
    }

    InputException error(int line, String cause) {
        return new InputException(name + ", line " + line + ": " + cause);
    }

    /** Refuses a machine whose tables would hold more than {@link MachineFiles#MAX_TRANSITIONS} entries. */
    void checkSize(long transitions) {
        if (transitions > MachineFiles.MAX_TRANSITIONS) {
            throw error("the machine is too large: the limit is "
                    + Words.count(MachineFiles.MAX_TRANSITIONS, "transition") + " (states x actions x sensors)");
        }
    }

    /** The error for a file whose format is not the one that this release reads. */
    InputException newerFormat(String found, String known) {
        return error("the file has format " + found + ", and this release reads format " + known
                + "; open it with a newer Wander");
    }
}
