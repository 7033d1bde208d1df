package org.wander.format;

import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Structure;
import org.wander.model.UpdateGraph;

/** Writes models for Graphviz. A Mealy machine reads back equal; any other model is written as a picture only. */
public final class DotWriter {
    private DotWriter() {}

    public static String write(LabelledModel labelled) {
        StringBuilder out = new StringBuilder("digraph model {\n");
        out.append("  " + WanderDot.FORMAT_KEY + "=\"" + WanderDot.FORMAT + "\";\n");
        out.append("  " + WanderDot.KIND_KEY + "=\"" + labelled.model().kind() + "\";\n");
        if (Structure.isIn(labelled.model())) {
            return out.append(StructureDot.write(labelled)).append("}\n").toString();
        }
        boolean usesUnknown = labelled.model() instanceof UpdateGraph graph
                ? new UpdateGraphDot(labelled, graph).write(out)
                : WanderDot.write(labelled, (MealyMachine) labelled.model(), out);
        if (usesUnknown) {
            out.append("  " + DotStates.UNKNOWN_NODE + " [label=\"?\", shape=circle, style=dashed];\n");
        }
        return out.append("}\n").toString();
    }

    static String edge(String tail, String head, String escapedLabel) {
        return "  " + tail + " -> " + head + " [label=" + DotText.quote(escapedLabel) + "];\n";
    }
}
