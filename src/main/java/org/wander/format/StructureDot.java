package org.wander.format;

import static java.util.stream.Collectors.joining;
import static org.wander.model.Model.UNKNOWN;

import java.util.List;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Structure;
import org.wander.model.UpdateGraph;

/** Draws a model's controller, or one of each kind of its parts, side by side. */
final class StructureDot {
    private StructureDot() {}

    static String write(LabelledModel labelled) {
        StringBuilder out = new StringBuilder("  label=" + DotText.quote(Structure.describe(labelled.model())) + ";\n");
        List<LabelledModel> pieces = Structure.pieces(labelled);
        for (int i = 0; i < pieces.size(); i++) {
            LabelledModel piece = pieces.get(i);
            out.append("  subgraph cluster_" + i + " {\n  label=" + DotText.quote(Structure.describe(piece.model()))
                    + ";\n");
            for (int t = 0; t < piece.model().size() * piece.actions().size(); t++) {
                out.append(edge(
                        piece,
                        "p" + i + "_",
                        t / piece.actions().size(),
                        t % piece.actions().size()));
            }
            out.append("  }\n");
        }
        return out.toString();
    }

    private static String edge(LabelledModel piece, String prefix, int node, int action) {
        String name = piece.actions().get(action);
        if (piece.model() instanceof MealyMachine machine) {
            String reading = machine.reading(node, action)
                    .intStream()
                    .mapToObj(value -> value == UNKNOWN
                            ? WanderDot.UNKNOWN_VALUE
                            : piece.values().get(value))
                    .collect(joining(", "));
            int target = machine.next(node, action);
            return target == UNKNOWN
                    ? ""
                    : DotWriter.edge(prefix + node, prefix + target, DotText.escape(name + " / " + reading, ""));
        }
        int source = ((UpdateGraph) piece.model()).source(node, action);
        return source == UNKNOWN || source == node
                ? ""
                : DotWriter.edge(prefix + source, prefix + node, DotText.escape(name, ""));
    }
}
