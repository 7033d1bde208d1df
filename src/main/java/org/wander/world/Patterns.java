package org.wander.world;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.wander.model.InputException;
import org.wander.text.Words;

/** Regular expressions as users give them. */
public final class Patterns {
    private Patterns() {}

    /** {@code what} names the setting in the error. */
    public static Pattern compile(String what, String pattern) {
        try {
            return Pattern.compile(pattern);
        } catch (PatternSyntaxException e) {
            throw new InputException(
                    what + " " + Words.quoted(pattern) + " is not a regular expression: " + e.getDescription(), e);
        }
    }
}
