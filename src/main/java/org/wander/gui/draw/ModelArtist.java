package org.wander.gui.draw;

import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Structure;
import org.wander.model.UpdateGraph;
import org.wander.report.diagram.Diagram;
import org.wander.report.diagram.DiagramLayout;
import org.wander.report.diagram.ModelDiagram;
import org.wander.text.Words;

/** Draws a model again and again as it changes. The boxes stay where they are for as long as the arrows do. */
public final class ModelArtist {
    private static final int MAX_NAME_LENGTH = 20;

    /** More than can be read, since a model's shape tells something too, and it swells while it is being learned. */
    private static final int MAX_NODES = 128;

    private static final List<Integer> ROW_WIDTHS = List.of(1200, 2000);
    private static final double USUAL_ASPECT = 1.7;

    private @Nullable Plan plan;

    private record Plan(List<List<String>> boxes, List<Diagram.Arrow> arrows, DiagramLayout layout) {}

    /** This is quick: the graph is laid out when it is drawn. */
    public Drawing drawing(LabelledModel model) {
        return drawing(model, List.of(), List.of());
    }

    /** The same, with a name for each state of a Mealy machine, or none, and the edges that are known to be wrong. */
    public Drawing drawing(LabelledModel whole, List<String> stateNames, List<Integer> wrongEdges) {
        LabelledModel model = Structure.pieces(whole).getFirst();
        return new Drawing() {
            @Override
            public void draw(Graphics2D graphics, int width, int height) {
                diagram(model, stateNames)
                        .<Drawing>map(diagram -> new GraphDrawing(
                                model, diagram.withWrongEdges(wrongEdges, model.actions()), layout(model, stateNames)))
                        .orElseGet(() -> new RingDrawing(model))
                        .draw(graphics, width, height);
            }

            @Override
            public String caption() {
                return Structure.isIn(whole.model())
                        ? "Of " + Structure.describe(whole.model()) + ", this is the first."
                        : describe(model.model(), stateNames)
                                + (wrongEdges.isEmpty() ? "" : " Crossed: a wrong arrow.");
            }
        };
    }

    private static String describe(Model model, List<String> stateNames) {
        if (!(model instanceof MealyMachine machine)) {
            return "Update graph, " + Words.count(model.size(), "class")
                    + ". Actions copy values along the arrows; sensors read the violet ones.";
        }
        String size = "Mealy machine, " + Words.count(model.size(), "state") + ". ";
        if (machine.current() == Model.UNKNOWN) {
            return size + "The robot does not know which it is in.";
        }
        return size + "The current one is violet"
                + (stateNames.isEmpty() ? "." : ": " + stateNames.get(machine.current()));
    }

    private static Optional<Diagram> diagram(LabelledModel model, List<String> stateNames) {
        return ModelDiagram.of(model, MAX_NODES)
                .map(diagram -> stateNames.isEmpty() ? diagram : renamed(diagram, stateNames));
    }

    private static Diagram renamed(Diagram diagram, List<String> names) {
        List<Diagram.Node> nodes = new ArrayList<>();
        for (Diagram.Node node : diagram.nodes()) {
            String name = Words.shorten(names.get(nodes.size()), MAX_NAME_LENGTH);
            nodes.add(node.withLines(List.of(name)));
        }
        return new Diagram(nodes, diagram.arrows(), diagram.key(), diagram.caption());
    }

    private synchronized DiagramLayout layout(LabelledModel model, List<String> stateNames) {
        Diagram roomy = diagram(withLongestValues(model), stateNames).orElseThrow();
        List<List<String>> boxes =
                roomy.nodes().stream().map(Diagram.Node::lines).toList();
        if (plan == null || !plan.boxes().equals(boxes) || !plan.arrows().equals(roomy.arrows())) {
            plan = new Plan(boxes, roomy.arrows(), tightestLayout(roomy));
        }
        return plan.layout();
    }

    private static DiagramLayout tightestLayout(Diagram diagram) {
        return ROW_WIDTHS.stream()
                .map(width -> DiagramLayout.of(diagram, width))
                .min(Comparator.comparingDouble(layout -> Math.max(
                        layout.bounds().getWidth(),
                        USUAL_ASPECT * layout.bounds().getHeight())))
                .orElseThrow();
    }

    /** Boxes that have room for any value need not move when the values do. */
    private static LabelledModel withLongestValues(LabelledModel model) {
        if (!(model.model() instanceof UpdateGraph graph)) {
            return model;
        }
        int[] values = new int[graph.size()];
        Arrays.fill(
                values,
                IntStream.range(0, model.values().size())
                        .boxed()
                        .max(Comparator.comparingInt(
                                value -> model.values().get(value).length()))
                        .orElse(Model.UNKNOWN));
        return model.with(graph.withValues(values));
    }
}
