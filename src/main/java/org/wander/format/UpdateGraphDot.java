package org.wander.format;

import static org.wander.model.Model.UNKNOWN;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.wander.model.LabelledModel;
import org.wander.model.ShortestTests;
import org.wander.model.UpdateGraph;

/** Draws an update graph: each class with its shortest test and its value, and edges along which values move. */
final class UpdateGraphDot {
    /** A longer test is written as one action and a reference to another class, which keeps the file linear. */
    private static final int MAX_SPELLED_ACTIONS = 5;

    private static final int MAX_NAME_LENGTH = 40;
    private static final String LEGEND = "Each class shows its shortest test (actions, then a sensor) and its value."
            + "\\nSensors read the shaded classes. An action copies values along its arrows;"
            + "\\na class with no arrow into it for an action keeps its value.";

    private final UpdateGraph graph;
    private final ShortestTests tests;
    private final List<String> actions;
    private final List<String> sensors;
    private final List<String> values;
    private final Map<Integer, List<String>> sensorsOfClass = new HashMap<>();

    UpdateGraphDot(LabelledModel labelled, UpdateGraph graph) {
        this.graph = graph;
        tests = new ShortestTests(graph);
        actions = shown(labelled.actions());
        sensors = shown(labelled.sensors());
        values = shown(labelled.values());
        for (int sensor = 0; sensor < graph.sensorCount(); sensor++) {
            sensorsOfClass
                    .computeIfAbsent(graph.sensorClass(sensor), _ -> new ArrayList<>())
                    .add(sensors.get(sensor));
        }
    }

    /** Writes the statements of the graph, and says whether they refer to {@link DotStates#UNKNOWN_NODE}. */
    boolean write(StringBuilder out) {
        out.append("  label=" + DotText.quote(LEGEND) + ";\n");
        out.append("  node [shape=box, style=rounded];\n");
        for (int c = 0; c < graph.size(); c++) {
            String value = graph.value(c) == UNKNOWN ? WanderDot.UNKNOWN_VALUE : values.get(graph.value(c));
            out.append("  " + node(c) + " [label=" + DotText.quote(node(c) + ": " + test(c) + "\\n= " + value));
            out.append(sensorsOfClass.containsKey(c) ? ", style=\"rounded,bold,filled\", fillcolor=gold];\n" : "];\n");
        }
        boolean usesUnknown = false;
        for (int c = 0; c < graph.size(); c++) {
            Map<Integer, List<String>> actionsFrom = new LinkedHashMap<>();
            for (int action = 0; action < graph.actionCount(); action++) {
                actionsFrom
                        .computeIfAbsent(graph.source(c, action), _ -> new ArrayList<>())
                        .add(actions.get(action));
            }
            actionsFrom.remove(c);
            String head = node(c);
            actionsFrom.forEach(
                    (from, names) -> out.append(DotWriter.edge(node(from), head, String.join(", ", names))));
            usesUnknown |= actionsFrom.containsKey(UNKNOWN);
        }
        return usesUnknown;
    }

    private String test(int c) {
        List<String> readers = sensorsOfClass.get(c);
        if (readers != null) {
            return String.join(", ", readers);
        }
        if (!tests.hasTest(c)) {
            return "never sensed";
        }
        if (tests.length(c) > MAX_SPELLED_ACTIONS) {
            return actions.get(tests.firstAction(c)) + ", then as " + node(tests.rest(c));
        }
        return tests.spell(c, actions, sensors);
    }

    private static String node(int c) {
        return c == UNKNOWN ? DotStates.UNKNOWN_NODE : "c" + c;
    }

    private static List<String> shown(List<String> names) {
        return names.stream()
                .map(name -> DotText.escape(StringUtils.abbreviate(name, MAX_NAME_LENGTH), ""))
                .toList();
    }
}
