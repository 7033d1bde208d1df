package org.wander.format;

import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.wander.model.InputException;

/** A file that is being read, and the errors that name a place in it. */
record Source(String name, String text) {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final int MAX_QUOTED_LENGTH = 80;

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
            throw error(String.format(
                    Locale.ROOT,
                    "the machine is too large: the limit is %,d transitions (states x actions x sensors)",
                    MachineFiles.MAX_TRANSITIONS));
        }
    }

    /** Some of the file's text, short enough for a message of one line. */
    static String quote(String text) {
        return "'" + StringUtils.abbreviate(text, MAX_QUOTED_LENGTH).replaceAll("\\p{Cc}", " ") + "'";
    }
}
