package org.wander.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.wander.model.Differences;
import org.wander.model.Differences.Difference;
import org.wander.run.Shell;
import org.wander.text.Words;

/** Puts into words how two models differ once they have taken the prefix. They must be numbered alike. */
record DiffReport(ModelArgument first, ModelArgument second, List<String> prefix) {
    String shortest(int[] actions) {
        return "They differ after " + Words.count(prefix.size() + actions.length, "action") + ": "
                + sequence(prefix, first, actions) + "\n" + readings(actions, "  ");
    }

    /** Gives only the shortest difference if there are too many states to find the others. */
    String all(int[] shortest) {
        return Differences.ifListable(first.model(), second.model())
                .filter(all -> !all.isEmpty())
                .map(all -> section(
                                "behaviour",
                                all.stream().filter(one -> !one.isWording()).toList())
                        + section(
                                "wording",
                                all.stream().filter(Difference::isWording).toList()))
                .orElseGet(() -> shortest(shortest) + "They have too many states to list any other differences.\n");
    }

    private String section(String kind, List<Difference> differences) {
        StringBuilder text = new StringBuilder(Words.count(differences.size(), "difference") + " of " + kind);
        text.append(differences.isEmpty() ? ".\n" : ":\n");
        for (Difference difference : differences) {
            int[] actions = difference.actions().toIntArray();
            String others = difference.places() == 1
                    ? ""
                    : " (and in " + Words.count(difference.places() - 1, "other place") + ")";
            text.append("  " + sequence(prefix, first, actions) + others + "\n" + readings(actions, "    "));
        }
        return text.toString();
    }

    private String readings(int[] actions, String indent) {
        return Stream.of(first, second)
                .map(model -> indent + model.name() + " reads " + lastReading(model, actions) + "\n")
                .collect(Collectors.joining());
    }

    static String sequence(List<String> prefix, ModelArgument model, int[] actions) {
        return Shell.words(Stream.concat(prefix.stream(), model.actionNames(actions).stream())
                .toList());
    }

    private static String lastReading(ModelArgument model, int[] actions) {
        List<String> sensors = model.labelled().sensors();
        int[] reading = model.model().lastReading(actions);
        List<String> words = new ArrayList<>();
        for (int sensor = 0; sensor < reading.length; sensor++) {
            words.add((reading.length > 1 ? sensors.get(sensor) + "=" : "") + model.valueName(reading[sensor]));
        }
        return Shell.words(words);
    }
}
