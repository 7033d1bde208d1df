package org.wander.format;

import static java.util.stream.Collectors.joining;
import static org.wander.model.Model.UNKNOWN;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.wander.model.Interner;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.UpdateGraph;
import org.wander.text.Words;

/**
 * Mealy machines in the DOT that Wander writes, which reads back equal. It is the usual {@code action/output} form,
 * with graph attributes that list the actions and sensors. Bars divide the values of several sensors. A question mark
 * is an unknown value, a missing edge is an unknown transition, and line breaks are only layout.
 */
final class WanderDot {
    static final String FORMAT_KEY = "wander_format";
    static final String KIND_KEY = "wander_kind";
    static final String FORMAT = "1";
    static final String UNKNOWN_VALUE = "?";

    private static final String ACTIONS_KEY = "wander_actions";
    private static final String SENSORS_KEY = "wander_sensors";

    private record Move(int action, List<String> values) {}

    private WanderDot() {}

    /** Writes the statements of the graph, and says whether they refer to {@link DotStates#UNKNOWN_NODE}. */
    static boolean write(LabelledModel labelled, MealyMachine machine, StringBuilder out) {
        out.append("  " + ACTIONS_KEY + "=" + list(labelled.actions()) + ";\n");
        out.append("  " + SENSORS_KEY + "=" + list(labelled.sensors()) + ";\n");

        for (int state = 0; state < machine.size(); state++) {
            out.append("  " + node(state) + " [label=\"" + node(state) + "\"];\n");
        }
        List<String> actions = labelled.actions().stream()
                .map(name -> DotText.escape(name, "/"))
                .toList();
        List<String> values = labelled.values().stream()
                .map(name ->
                        DotText.escape(name, name.equals(UNKNOWN_VALUE) ? name : machine.sensorCount() > 1 ? "|" : ""))
                .toList();
        boolean usesUnknown = machine.current() == UNKNOWN;
        for (int state = 0; state < machine.size(); state++) {
            for (int action = 0; action < machine.actionCount(); action++) {
                int target = machine.next(state, action);
                boolean isKnownAtAll = target != UNKNOWN;
                StringBuilder label = new StringBuilder(actions.get(action));
                for (int sensor = 0; sensor < machine.sensorCount(); sensor++) {
                    int value = machine.output(state, action, sensor);
                    label.append(sensor == 0 ? '/' : '|').append(value == UNKNOWN ? UNKNOWN_VALUE : values.get(value));
                    isKnownAtAll |= value != UNKNOWN;
                }
                if (isKnownAtAll) {
                    out.append(DotWriter.edge(node(state), node(target), label.toString()));
                    usesUnknown |= target == UNKNOWN;
                }
            }
        }
        out.append("  " + DotStates.START_NODE + " [label=\"\", shape=none];\n");
        out.append("  " + DotStates.START_NODE + " -> " + node(machine.current()) + ";\n");
        return usesUnknown;
    }

    static boolean isWrittenByWander(DotGraph graph) {
        return graph.attributes().containsKey(FORMAT_KEY);
    }

    static MachineFile read(Source source, DotGraph graph, DotStates states) {
        String format = graph.attributes().getOrDefault(FORMAT_KEY, FORMAT);
        if (!format.equals(FORMAT)) {
            throw source.newerFormat(Words.quoted(format), FORMAT);
        }
        if (!graph.attributes().getOrDefault(KIND_KEY, MealyMachine.KIND).equals(MealyMachine.KIND)) {
            throw source.error("this is only a picture of "
                    + (UpdateGraph.KIND.equals(graph.attributes().get(KIND_KEY)) ? "an update graph" : "a model")
                    + "; use the model.json beside it");
        }
        Interner<String> actions = names(source, graph, ACTIONS_KEY);
        List<String> sensors = names(source, graph, SENSORS_KEY).items();
        Map<DotLabel, Move> moves = new HashMap<>();
        List<Move> edgeMoves = states.transitions()
                .intStream()
                .mapToObj(edge -> moves.computeIfAbsent(
                        graph.label(edge), label -> move(source, graph.line(edge), label, actions, sensors.size())))
                .toList();
        TransitionTable table = new TransitionTable(source, states.ids(), actions.items(), sensors);
        int[] reading = new int[sensors.size()];
        for (int i = 0; i < edgeMoves.size(); i++) {
            int edge = states.transitions().getInt(i);
            Move move = edgeMoves.get(i);
            for (int sensor = 0; sensor < reading.length; sensor++) {
                String value = move.values().get(sensor);
                reading[sensor] = value.strip().equals(UNKNOWN_VALUE) ? UNKNOWN : table.value(DotText.unescape(value));
            }
            table.add(states.from(edge), move.action(), states.to(edge), reading, graph.line(edge));
        }
        return table.toFile(states.start(false), states.ids());
    }

    private static Move move(Source source, int line, DotLabel label, Interner<String> actions, int sensorCount) {
        List<String> halves = DotText.split(unbroken(label.text()), '/', 2);
        List<String> values = halves.size() < 2
                ? List.of()
                : DotText.split(halves.get(1), '|', sensorCount == 1 ? 1 : Integer.MAX_VALUE);
        if (values.size() != sensorCount) {
            throw source.error(
                    line,
                    "the label " + Words.quoted(label.text())
                            + " must be an action, '/', and a value for each sensor with '|' between them");
        }
        return new Move(actions.id(DotText.unescape(halves.getFirst())), values);
    }

    private static Interner<String> names(Source source, DotGraph graph, String key) {
        String list = graph.attributes().get(key);
        if (list == null) {
            throw source.error("the graph has '" + FORMAT_KEY + "' but no '" + key + "'");
        }
        Interner<String> names = new Interner<>();
        DotText.split(unbroken(list), '|').forEach(name -> names.id(DotText.unescape(name)));
        return names;
    }

    private static String unbroken(String text) {
        return String.join("", DotText.lines(text));
    }

    private static String list(List<String> names) {
        return DotText.quote(
                names.stream().map(name -> DotText.escape(name, "|")).collect(joining("|")));
    }

    private static String node(int state) {
        return state == UNKNOWN ? DotStates.UNKNOWN_NODE : MachineFile.stateName(state);
    }
}
