package org.wander.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.wander.model.InputException;
import org.wander.scenario.Types;
import picocli.CommandLine.Model.CommandSpec;

/** Spells out the short ways of writing a command, before it is parsed. */
final class Shorthands {
    private static final String DASHES = "--";
    private static final String SET = "--set";

    private Shorthands() {}

    /** Reads no command at all as {@code --help}, and {@code help run} as {@code run --help}. */
    static List<String> expandHelp(List<String> arguments) {
        return arguments.isEmpty() || arguments.getFirst().equals("help")
                ? Stream.concat(arguments.stream().skip(1), Stream.of("--help")).toList()
                : arguments;
    }

    /** Reads {@code --skip 0.01} as {@code --set skip=0.01}. Plugins bring settings, so they cannot be declared. */
    static List<String> expandSettings(CommandSpec command, List<String> arguments) {
        if (command.findOption(SET) == null) {
            return arguments;
        }
        List<String> expanded = new ArrayList<>();
        Deque<String> rest = new ArrayDeque<>(arguments);
        while (!rest.isEmpty() && !rest.getFirst().equals(DASHES)) {
            String argument = rest.removeFirst();
            if (!isSetting(command, argument.split("=", 2)[0])) {
                expanded.add(argument);
                continue;
            }
            String setting = argument.substring(DASHES.length());
            if (!setting.contains("=")) {
                boolean hasValue = !rest.isEmpty() && !rest.getFirst().startsWith(DASHES);
                setting += "=" + (hasValue ? rest.removeFirst() : valueOfBare(setting));
            }
            expanded.add(SET + "=" + setting);
        }
        expanded.addAll(rest);
        return expanded;
    }

    private static boolean isSetting(CommandSpec command, String option) {
        return option.startsWith(DASHES)
                && command.findOption(option) == null
                && Types.settings().anyMatch(setting -> option.equals(DASHES + setting.name()));
    }

    private static String valueOfBare(String name) {
        if (Types.settings()
                .anyMatch(setting ->
                        setting.name().equals(name) && setting.choices().contains("true"))) {
            return "true";
        }
        throw new InputException(DASHES + name + " needs a value");
    }
}
