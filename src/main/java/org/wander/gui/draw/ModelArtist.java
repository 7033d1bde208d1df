package org.wander.gui.draw;

import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wander.model.LabelledModel;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;
import org.wander.report.diagram.Diagram;
import org.wander.report.diagram.DiagramLayout;
import org.wander.report.diagram.ModelDiagram;
import org.wander.report.text.Words;

/** Draws a model again and again as it changes. The boxes stay where they are for as long as the arrows do. */
public final class ModelArtist {
    private @Nullable Plan plan;

    private record Plan(List<List<String>> boxes, List<Diagram.Arrow> arrows, DiagramLayout layout) {}

    /** This is quick: the graph is laid out when it is drawn. */
    public Drawing drawing(LabelledModel model) {
        return new Drawing() {
            @Override
            public void draw(Graphics2D graphics, int width, int height) {
                ModelDiagram.of(model)
                        .<Drawing>map(diagram -> new GraphDrawing(model, diagram, layout(model)))
                        .orElseGet(() -> new RingDrawing(model))
                        .draw(graphics, width, height);
            }

            @Override
            public String caption() {
                int size = model.model().size();
                return model.model() instanceof UpdateGraph
                        ? "Update graph, " + Words.count(size, "class")
                                + ". Actions copy values along the arrows; sensors read the violet ones."
                        : "Mealy machine, " + Words.count(size, "state") + ". The current one is violet.";
            }
        };
    }

    private synchronized DiagramLayout layout(LabelledModel model) {
        Diagram roomy = ModelDiagram.of(withLongestValues(model)).orElseThrow();
        List<List<String>> boxes =
                roomy.nodes().stream().map(Diagram.Node::lines).toList();
        if (plan == null || !plan.boxes().equals(boxes) || !plan.arrows().equals(roomy.arrows())) {
            plan = new Plan(boxes, roomy.arrows(), DiagramLayout.of(roomy));
        }
        return plan.layout();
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
                        .max(Comparator.comparing(
                                value -> model.values().get(value).length()))
                        .orElse(Model.UNKNOWN));
        return model.with(graph.withValues(values));
    }
}
