package org.wander.model;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The make-up of a model of parts, or of a controller and values: in words, and as pieces that can be drawn. */
public final class Structure {
    /** What a controller reads, in a picture, where the reading is one of the values that it moves. */
    public static final String ANY_VALUE = "(value)";

    private Structure() {}

    public static boolean isIn(Model model) {
        return model instanceof Parts || model instanceof ControlledGraph;
    }

    /** Such as {@code 6 alike parts of 5 states}. */
    public static String describe(Model model) {
        return switch (model) {
            case MealyMachine _ -> count(model.size(), "state");
            case UpdateGraph _ -> count(model.size(), "test class");
            case ControlledGraph graph ->
                "a controller of " + count(graph.stateCount(), "state") + " with up to "
                        + count(
                                IntStream.range(0, graph.stateCount())
                                        .map(graph::classCount)
                                        .max()
                                        .orElseThrow(),
                                "value");
            case Parts whole ->
                kinds(whole).stream()
                        .map(alike -> count(alike.size(), alike.size() > 1 ? "alike part" : "part") + " of "
                                + describe(alike.getFirst().model()))
                        .collect(joining(
                                ", ",
                                "",
                                whole.guards().isEmpty()
                                        ? ""
                                        : ", which hold each other up in "
                                                + count(whole.guards().size(), "transition")));
        };
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : noun.endsWith("s") ? "es" : "s");
    }

    private static Collection<List<Parts.Part>> kinds(Parts whole) {
        return whole.parts().stream()
                .collect(Collectors.groupingBy(part -> likeness(part.model()), LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** Machines are alike if their actions, in some order, give the same readings and stay put equally often. */
    private static List<String> likeness(Model model) {
        if (!(model instanceof MealyMachine machine)) {
            return List.of(describe(model), Integer.toString(model.actionCount()));
        }
        return IntStream.range(0, machine.actionCount())
                .mapToObj(action -> IntStream.range(0, machine.size())
                        .mapToObj(state ->
                                machine.reading(state, action) + (machine.next(state, action) == state ? "=" : ">"))
                        .sorted()
                        .collect(joining()))
                .sorted()
                .toList();
    }

    /** Machines and update graphs that show the model: itself, its controller, or one part of each kind. */
    public static List<LabelledModel> pieces(LabelledModel labelled) {
        if (labelled.model() instanceof ControlledGraph graph) {
            List<String> values = Stream.concat(labelled.values().stream(), Stream.of(ANY_VALUE))
                    .toList();
            return List.of(new LabelledModel(
                    graph.controller(values.size() - 1),
                    labelled.actions(),
                    labelled.sensors(),
                    values,
                    labelled.costs()));
        }
        return labelled.model() instanceof Parts whole
                ? kinds(whole).stream()
                        .flatMap(alike -> pieces(labelled.of(alike.getFirst())).stream())
                        .toList()
                : List.of(labelled);
    }
}
