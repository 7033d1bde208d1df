package org.wander.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.wander.model.CommonGround;
import org.wander.model.Comparison;
import org.wander.model.InputException;
import org.wander.model.LabelledModel;
import org.wander.model.SearchLimitException;
import org.wander.run.Shell;
import org.wander.scenario.Names;
import org.wander.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description = {
            "Print the shortest actions on which two models disagree.",
            "Each starts from its own current state, or after its reset if both have one. Actions, sensors and values are matched by name."
        },
        exitCodeListHeading = "Exit codes:%n",
        exitCodeList = {
            "0:They agree on every sequence of actions.",
            "1:They differ.",
            "2:Bad arguments or file.",
            "3:No difference was found, but not everything could be compared."
        })
final class DiffCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "A", description = ModelArgument.DESCRIPTION)
    private Path firstPath = Path.of("");

    @Parameters(index = "1", paramLabel = "B", description = "Another.")
    private Path secondPath = Path.of("");

    @Option(
            names = "--after",
            paramLabel = "ACTION",
            description = "First take this action, such as a restart, in each model that has it, without comparing"
                    + " its readings. Repeat the option for more actions.")
    private List<String> prefix = new ArrayList<>();

    @Option(
            names = "--all",
            description = "List every distinct difference, with rewordings apart from changes of behaviour.")
    private boolean listsAll;

    @Override
    public Integer call() {
        ModelArgument first = ModelArgument.readToUse(firstPath, err());
        ModelArgument second = ModelArgument.readToUse(secondPath, err());
        if (prefix.isEmpty()) {
            prefix.addAll(CommonGround.resets(first.labelled(), second.labelled()));
        }
        requireKnownPrefix(first, second);
        List<String> gaps = unmatched("actions", LabelledModel::actions, prefix, first, second);
        if (!CommonGround.hasOneSensorEach(
                first.labelled().sensors(), second.labelled().sensors())) {
            gaps.addAll(unmatched("sensors", LabelledModel::sensors, List.of(), first, second));
        }
        CommonGround both = CommonGround.of(afterPrefix(first), afterPrefix(second));
        int exitCode = compare(
                new ModelArgument(first.name(), both.first()), new ModelArgument(second.name(), both.second()), gaps);
        gaps.forEach(out()::println);
        if (exitCode == ExitCodes.NO) {
            DiffHints hints = new DiffHints(first, second, both);
            hints.aboutValues().or(() -> hints.aboutStates(prefix.isEmpty())).ifPresent(out()::println);
        }
        return exitCode;
    }

    /** Prints the verdict, and adds to the gaps whatever unknown parts kept it from comparing. */
    private int compare(ModelArgument first, ModelArgument second, List<String> gaps) {
        Optional<int[]> conflict;
        try {
            conflict = Comparison.shortestConflict(first.model(), second.model());
        } catch (SearchLimitException limit) {
            out().println("The search reached its limit. They do not differ within "
                    + Words.count(limit.depth(), "action") + ".");
            return ExitCodes.UNDECIDED;
        }
        if (conflict.isPresent()) {
            DiffReport report = new DiffReport(first, second, prefix);
            out().print(listsAll ? report.all(conflict.get()) : report.shortest(conflict.get()));
            return ExitCodes.NO;
        }
        for (ModelArgument model : List.of(first, second)) {
            Comparison.shortestUnknown(model.model())
                    .ifPresent(actions -> gaps.add(model.name() + " has unknown parts, which prove nothing either way."
                            + " The nearest is after: " + DiffReport.sequence(prefix, model, actions)));
        }
        if (!gaps.isEmpty()) {
            out().println("They agree as far as they can be compared.");
            return ExitCodes.UNDECIDED;
        }
        out().println(
                        prefix.isEmpty()
                                ? "They agree on every sequence of actions."
                                : "After " + Shell.words(prefix)
                                        + ", they agree on every sequence of the actions that both have.");
        return ExitCodes.OK;
    }

    /** A sentence for each model that has names which the other lacks. Having none in common is an error. */
    private static List<String> unmatched(
            String what,
            Function<LabelledModel, List<String>> namesOf,
            List<String> excused,
            ModelArgument first,
            ModelArgument second) {
        List<String> firstNames = namesOf.apply(first.labelled());
        List<String> secondNames = namesOf.apply(second.labelled());
        Set<String> shared = Set.copyOf(CommonGround.shared(firstNames, secondNames));
        if (shared.isEmpty()) {
            throw new InputException("the models have no " + what + " in common: " + first.name() + " has "
                    + Names.listed(firstNames) + "; " + second.name() + " has " + Names.listed(secondNames));
        }
        List<String> sentences = new ArrayList<>();
        for (ModelArgument model : List.of(first, second)) {
            List<String> own = namesOf.apply(model.labelled()).stream()
                    .filter(name -> !shared.contains(name) && !excused.contains(name))
                    .toList();
            if (!own.isEmpty()) {
                sentences.add(
                        "Only " + model.name() + " has these " + what + ", which were left out: " + Names.listed(own));
            }
        }
        return sentences;
    }

    private void requireKnownPrefix(ModelArgument first, ModelArgument second) {
        List<String> known = Stream.of(first, second)
                .flatMap(model -> model.labelled().actions().stream())
                .distinct()
                .toList();
        for (String action : prefix) {
            if (!known.contains(action)) {
                throw Names.unknown("action", action, known);
            }
        }
    }

    private LabelledModel afterPrefix(ModelArgument model) {
        int[] actions =
                model.actions(CommonGround.shared(prefix, model.labelled().actions()));
        return model.labelled().with(model.model().after(actions));
    }
}
