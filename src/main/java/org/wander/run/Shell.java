package org.wander.run;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Shows commands so that pasting them into a shell runs them as they are, whatever the arguments hold. */
public final class Shell {
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_./=:,+@%-]+");

    private Shell() {}

    /** The {@code wander} command with these arguments. */
    public static String line(List<String> arguments) {
        return "wander " + words(arguments);
    }

    /** The words as a user would type them. */
    public static String words(List<String> words) {
        return words.stream().map(Shell::quote).collect(Collectors.joining(" "));
    }

    private static String quote(String argument) {
        return PLAIN.matcher(argument).matches() ? argument : "'" + argument.replace("'", "'\\''") + "'";
    }
}
