package org.wander.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.wander.model.CommonGround;
import org.wander.model.Conversions;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Resemblance;
import org.wander.model.UpdateGraph;
import org.wander.run.Shell;
import org.wander.scenario.Names;

/** Likely reasons why two models differ though their worlds do not. Above all, a run saves its model mid-way. */
record DiffHints(ModelArgument first, ModelArgument second, CommonGround both) {
    Optional<String> aboutValues() {
        List<String> firstValues = first.labelled().values();
        List<String> secondValues = second.labelled().values();
        return CommonGround.shared(firstValues, secondValues).isEmpty()
                ? Optional.of("They have no values in common: " + first.name() + " has " + Names.listed(firstValues)
                        + "; " + second.name() + " has " + Names.listed(secondValues))
                : Optional.empty();
    }

    Optional<String> aboutStates(boolean suggestPrefix) {
        return catchUp().or(this::sameEdges).or(() -> suggestPrefix ? Optional.of(howToAlign()) : Optional.empty());
    }

    private Optional<String> catchUp() {
        return Conversions.asMachine(both.first().model())
                .flatMap(a -> Conversions.asMachine(both.second().model())
                        .flatMap(b -> Resemblance.catchUp(b, a)
                                .map(actions -> onceTaken(second, actions))
                                .or(() -> Resemblance.catchUp(a, b).map(actions -> onceTaken(first, actions)))));
    }

    private String onceTaken(ModelArgument mover, int[] actions) {
        return "But they agree from another state, once " + mover.name() + " alone has taken: "
                + Shell.words(new ModelArgument(mover.name(), both.first()).actionNames(actions));
    }

    private Optional<String> sameEdges() {
        return both.first().model() instanceof UpdateGraph a
                        && both.second().model() instanceof UpdateGraph b
                        && Resemblance.haveSameEdges(a, b)
                ? Optional.of("But they have the same update graph: only the values that its classes hold now differ.")
                : Optional.empty();
    }

    private String howToAlign() {
        String action = Stream.of(first.labelled(), second.labelled())
                .flatMap(DiffHints::resets)
                .findFirst()
                .map(reset -> Shell.words(List.of(reset)))
                .orElse("ACTION");
        return "Each started from its own current state. If those may differ, align them with --after " + action + ".";
    }

    private static Stream<String> resets(LabelledModel labelled) {
        return labelled.model() instanceof MealyMachine machine
                ? IntStream.range(0, machine.actionCount())
                        .filter(action -> Resemblance.resets(machine, action))
                        .mapToObj(labelled.actions()::get)
                : Stream.empty();
    }
}
