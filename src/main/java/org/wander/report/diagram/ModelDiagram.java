package org.wander.report.diagram;

import static org.wander.model.Model.UNKNOWN;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.ShortestTests;
import org.wander.model.UpdateGraph;
import org.wander.report.chart.Palette;
import org.wander.report.diagram.Diagram.Arrow;
import org.wander.report.diagram.Diagram.Node;
import org.wander.text.Table;
import org.wander.text.Words;

/** Decides what the picture of a model shows: the smaller the model, the more it spells out. */
public final class ModelDiagram {
    public static final int MAX_NODES = 64;

    private static final int MAX_ARROWS = 140;
    private static final int MAX_LABELS = 24;
    private static final int MAX_READINGS = 64;
    private static final int MAX_READINGS_IN_WINDOW = 14;
    private static final int MAX_CLASSES_WITH_TESTS = 12;
    private static final int MAX_TABLE_ACTIONS = 30;
    private static final int MAX_LINE_LENGTH = 30;
    private static final int MAX_VALUE_LENGTH = 12;

    private final LabelledModel names;
    private final int maxArrows;
    private final int maxReadings;
    private final List<Node> nodes = new ArrayList<>();
    private final Arrows arrows = new Arrows();

    private ModelDiagram(LabelledModel names, int maxNodes, int maxReadings) {
        this.maxReadings = maxReadings;
        this.names = names;
        this.maxArrows = MAX_ARROWS * maxNodes / MAX_NODES;
    }

    /** Nothing if the model is too large to read as a picture. */
    public static Optional<Diagram> of(LabelledModel labelled) {
        return of(labelled, MAX_NODES, MAX_READINGS);
    }

    /** For a window, which has less room for text: with another limit on the nodes, and on the arrows in proportion. */
    public static Optional<Diagram> of(LabelledModel labelled, int maxNodes) {
        return of(labelled, maxNodes, MAX_READINGS_IN_WINDOW);
    }

    private static Optional<Diagram> of(LabelledModel labelled, int maxNodes, int maxReadings) {
        if (labelled.model().size() > maxNodes) {
            return Optional.empty();
        }
        ModelDiagram builder = new ModelDiagram(labelled, maxNodes, maxReadings);
        Diagram diagram = labelled.model() instanceof UpdateGraph graph
                ? builder.ofGraph(graph)
                : builder.ofMachine((MealyMachine) labelled.model());
        return Optional.of(diagram).filter(drawn -> drawn.arrows().size() <= builder.maxArrows);
    }

    /** Where each action leads and what it reads, for a Mealy machine that is small enough. */
    public static Optional<Table> transitions(LabelledModel labelled, List<Integer> wrongEdges) {
        if (!(labelled.model() instanceof MealyMachine machine)
                || machine.size() > MAX_NODES
                || machine.actionCount() > MAX_TABLE_ACTIONS) {
            return Optional.empty();
        }
        MachineDiagram picture = new MachineDiagram(labelled, machine);
        Table.Builder<Integer> table = Table.of(
                        IntStream.range(0, machine.size()).boxed().toList())
                .text("state", state -> state(state) + (state == machine.current() ? " (current)" : ""));
        IntStream.range(0, machine.actionCount())
                .forEach(action -> table.text(
                        labelled.actions().get(action),
                        state -> state(machine.next(state, action)) + " / " + picture.reading(state, action)
                                + (wrongEdges.contains(state * machine.actionCount() + action) ? " (wrong)" : "")));
        return Optional.of(table.build());
    }

    private Diagram ofMachine(MealyMachine machine) {
        Diagram full = new MachineDiagram(names, machine).diagram();
        if (full.arrows().size() <= maxReadings) {
            return diagram(full.nodes(), full.arrows(), full.caption());
        }
        for (int s = 0; s < machine.size(); s++) {
            int state = s;
            for (int action = 0; action < machine.actionCount(); action++) {
                if (machine.next(state, action) != UNKNOWN) {
                    arrows.add(state, machine.next(state, action), action, "");
                }
            }
            nodes.add(new Node(
                    List.of(state(state)),
                    full.nodes().get(state).lines().getFirst(),
                    state == machine.current(),
                    anyUnknown(action -> machine.next(state, action))));
        }
        return diagram(
                nodes,
                unlabelled(),
                "Each box is a state, and the shaded one is the current state. Actions lead along the arrows; those that stay in a state are not drawn.");
    }

    private Diagram ofGraph(UpdateGraph graph) {
        ShortestTests tests = new ShortestTests(graph);
        boolean spelled = graph.size() <= MAX_CLASSES_WITH_TESTS;
        for (int c = 0; c < graph.size(); c++) {
            int testClass = c;
            for (int action = 0; action < graph.actionCount(); action++) {
                int source = graph.source(c, action);
                if (source != UNKNOWN && source != c) {
                    arrows.add(source, c, action, line(names.actions().get(action)));
                }
            }
            String test = tests.hasTest(c) ? tests.spell(c, names.actions(), names.sensors()) : "never sensed";
            String value = value(graph.value(c));
            boolean sensed = tests.hasTest(c) && tests.length(c) == 0;
            List<String> lines = spelled || sensed
                    ? List.of(line(test), line("= " + value))
                    : List.of(Words.shorten(value, MAX_VALUE_LENGTH));
            boolean open = anyUnknown(action -> graph.source(testClass, action));
            nodes.add(new Node(lines, "c" + c + ": " + test + " = " + value, sensed, open));
        }
        return diagram(
                nodes,
                graph.actionCount() > Palette.SIZE && arrows.count() <= MAX_LABELS ? arrows.labelled() : unlabelled(),
                "Each box is a class of tests with its "
                        + (spelled ? "shortest test (actions, then a sensor) and its value" : "current value")
                        + ". Sensors read the shaded boxes. An action copies values along its arrows; a box with no"
                        + " arrow into it for an action keeps its value.");
    }

    private List<Arrow> unlabelled() {
        List<Arrow> coloured = arrows.coloured();
        return names.actions().size() <= Palette.SIZE && coloured.size() <= maxArrows ? coloured : arrows.plain();
    }

    private Diagram diagram(List<Node> boxes, List<Arrow> drawn, String caption) {
        boolean coloured = drawn.stream().anyMatch(arrow -> arrow.colour() != Diagram.PLAIN);
        String open = boxes.stream().anyMatch(Node::open) ? " A dashed box has arrows that are not known." : "";
        return new Diagram(boxes, drawn, coloured ? actionLines() : List.of(), caption + open);
    }

    private List<String> actionLines() {
        return names.actions().stream().map(ModelDiagram::line).toList();
    }

    private boolean anyUnknown(IntUnaryOperator byAction) {
        return IntStream.range(0, names.actions().size()).map(byAction).anyMatch(node -> node == UNKNOWN);
    }

    private String value(int value) {
        return value == UNKNOWN ? "?" : names.values().get(value);
    }

    private static String state(int state) {
        return state == UNKNOWN ? "?" : "s" + state;
    }

    private static String line(String text) {
        return Words.shorten(text, MAX_LINE_LENGTH);
    }
}
