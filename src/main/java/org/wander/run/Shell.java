package org.wander.run;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Shows commands so that pasting them into a shell runs them as they are, whatever the arguments hold. */
public final class Shell {
    private static final Pattern PLAIN = Pattern.compile("[\\w./=:,+@%-]+");

    private Shell() {}

    /** The {@code wander} command with these arguments. */
    public static String line(List<String> arguments) {
        return arguments.stream().map(Shell::quote).collect(Collectors.joining(" ", "wander ", ""));
    }

    private static String quote(String argument) {
        return PLAIN.matcher(argument).matches() ? argument : "'" + argument.replace("'", "'\\''") + "'";
    }
}
