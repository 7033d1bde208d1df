package org.wander.format;

import static java.util.stream.Collectors.joining;
import static org.wander.model.Model.UNKNOWN;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.wander.model.ControlledGraph;
import org.wander.model.Costs;
import org.wander.model.Guard;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Parts;
import org.wander.model.UpdateGraph;
import org.wander.text.Json;

/** The model.json format. It is written with a line for each key, and for each row of a table. */
public final class ModelJson {
    static final int FORMAT = 1;

    /** Half of a character, which UTF-8 cannot hold. */
    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

    private final StringBuilder out = new StringBuilder();
    private final List<String> quotedValues;

    private ModelJson(LabelledModel labelled) {
        quotedValues = labelled.values().stream().map(ModelJson::quote).toList();
        out.append("{\n  \"format\": ").append(FORMAT);
        key("kind").append(quote(labelled.model().kind()));
        key("actions").append(names(labelled.actions()));
        key("sensors").append(names(labelled.sensors()));
        writeCosts(labelled.costs(), labelled.actions());
        switch (labelled.model()) {
            case MealyMachine machine -> writeMachine(machine);
            case UpdateGraph graph -> writeGraph(graph);
            case ControlledGraph graph -> writeControlled(graph);
            case Parts parts -> writeParts(labelled, parts);
        }
        out.append("\n}\n");
    }

    public static String write(LabelledModel model) {
        return new ModelJson(model).out.toString();
    }

    private void writeCosts(Costs costs, List<String> actions) {
        if (costs.hasReset()) {
            key("reset");
            index(costs.reset());
        }
        if (!costs.areEven()) {
            key("costs");
            list(actions.size(), action -> index(costs.of(action)));
        }
    }

    private void writeGraph(UpdateGraph graph) {
        key("sensorClass");
        list(graph.sensorCount(), sensor -> index(graph.sensorClass(sensor)));
        key("update");
        rows(graph.actionCount(), action -> list(graph.size(), c -> index(graph.source(c, action))));
        key("values");
        list(graph.size(), c -> value(graph.value(c)));
    }

    private void writeMachine(MealyMachine machine) {
        key("current");
        index(machine.current());
        if (!machine.possibleStates().isEmpty()) {
            key("possible");
            list(
                    machine.possibleStates().size(),
                    i -> index(machine.possibleStates().getInt(i)));
        }
        key("next");
        rows(machine.size(), state -> list(machine.actionCount(), action -> index(machine.next(state, action))));
        key("output");
        rows(machine.size(), state -> list(machine.actionCount(), action -> reading(machine, state, action)));
    }

    private void writeControlled(ControlledGraph graph) {
        int actions = graph.actionCount();
        key("current");
        index(graph.current());
        key("values");
        int[] values = graph.values();
        list(values.length, c -> value(values[c]));
        key("classes");
        list(graph.stateCount(), state -> index(graph.classCount(state)));
        key("next");
        rows(graph.stateCount(), state -> list(actions, action -> index(graph.next(state, action))));
        key("output");
        rows(
                graph.stateCount(),
                state -> list(
                        actions,
                        action -> list(
                                graph.sensorCount(), sensor -> source(graph.sensorSource(state, action, sensor)))));
        key("update");
        rows(
                graph.stateCount(),
                state -> list(
                        actions,
                        action -> list(
                                graph.classCount(graph.next(state, action)),
                                c -> source(graph.source(state, action, c)))));
    }

    private void source(int source) {
        if (source >= 0) {
            index(source);
        } else {
            value(ControlledGraph.constant(source));
        }
    }

    private void writeParts(LabelledModel labelled, Parts whole) {
        key("held");
        list(whole.sensorCount(), sensor -> value(whole.held()[sensor]));
        key("parts");
        rows(
                whole.parts().size(),
                i -> out.append(write(labelled.of(whole.parts().get(i))).strip().replace("\n", "\n    ")));
        if (!whole.guards().isEmpty()) {
            key("guards");
            rows(whole.guards().size(), i -> guard(whole.guards().get(i)));
        }
    }

    private void guard(Guard guard) {
        out.append("{\"at\": " + place(guard.at()) + ", \"action\": " + guard.action() + ", \"reading\": ");
        list(guard.reading().size(), sensor -> value(guard.reading().getInt(sensor)));
        out.append(", \"atLeast\": " + guard.atLeast() + ", \"blockers\": ")
                .append(guard.blockers().stream().map(ModelJson::place).collect(joining(", ", "[", "]}")));
    }

    private static String place(Guard.Place place) {
        return "[" + place.part() + ", " + place.state() + "]";
    }

    private void reading(MealyMachine machine, int state, int action) {
        list(machine.sensorCount(), sensor -> value(machine.output(state, action, sensor)));
    }

    private StringBuilder key(String key) {
        return out.append(",\n  \"").append(key).append("\": ");
    }

    private void rows(int count, IntConsumer row) {
        items("[\n    ", ",\n    ", "\n  ]", count, row);
    }

    private void list(int count, IntConsumer item) {
        items("[", ", ", "]", count, item);
    }

    private void items(String opening, String separator, String closing, int count, IntConsumer item) {
        out.append(opening);
        for (int i = 0; i < count; i++) {
            out.append(i == 0 ? "" : separator);
            item.accept(i);
        }
        out.append(closing);
    }

    private void index(int index) {
        out.append(index == UNKNOWN ? "null" : Integer.toString(index));
    }

    private void value(int value) {
        out.append(value == UNKNOWN ? "null" : quotedValues.get(value));
    }

    private static String names(List<String> names) {
        return names.stream().map(ModelJson::quote).collect(joining(", ", "[", "]"));
    }

    private static String quote(String text) {
        return LONE_SURROGATE.matcher(Json.quoted(text)).replaceAll(ModelJson::byCode);
    }

    private static String byCode(MatchResult character) {
        return Matcher.quoteReplacement(
                "\\u" + Integer.toHexString(character.group().charAt(0)));
    }
}
