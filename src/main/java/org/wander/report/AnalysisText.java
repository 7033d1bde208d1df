package org.wander.report;

import java.util.List;
import java.util.stream.IntStream;
import org.wander.model.Analysis;
import org.wander.model.Conversions.Converted;
import org.wander.model.LabelledModel;
import org.wander.model.ShortestTests;
import org.wander.model.UpdateGraph;
import org.wander.text.Table;
import org.wander.text.Words;

/** An {@link Analysis} for a terminal. */
public final class AnalysisText {
    private static final int MAX_LISTED_CLASSES = 64;
    private static final int MAX_LISTED_ACTIONS = 16;
    private static final int MAX_TEST_WIDTH = 60;

    private final LabelledModel names;
    private final Analysis analysis;

    public AnalysisText(LabelledModel names, Analysis analysis) {
        this.names = names;
        this.analysis = analysis;
    }

    public String facts() {
        return String.join(
                "\n",
                "Actions:             " + Words.number(names.actions().size()),
                "Sensors:             " + Words.number(names.sensors().size()),
                "States:              " + size(analysis.machine()),
                "Diversity:           " + size(analysis.graph()),
                "Permutation world:   " + (analysis.permutation() ? "yes" : "no"),
                "Strongly connected:  " + connectedness(),
                "");
    }

    /** The update graph as a table, or why there is none. */
    public String updateGraph() {
        return analysis.graph()
                .model()
                .map(graph -> graph.size() <= MAX_LISTED_CLASSES && graph.actionCount() <= MAX_LISTED_ACTIONS
                        ? "Update graph. Under each action is the class whose value the row's class then takes.\n\n"
                                + table(graph).text()
                        : "The update graph is too large to list here; --graph FILE saves it.\n")
                .orElse("The update graph is too large to build.\n");
    }

    private String size(Converted<?> converted) {
        if (converted.model().isPresent()) {
            return Words.number(converted.size());
        }
        Analysis.Power ceiling = analysis.ceiling();
        return "at least " + Words.number(converted.size()) + ", at most " + ceiling.base() + "^" + ceiling.exponent();
    }

    private String connectedness() {
        return analysis.trappedStates()
                .map(trapped -> trapped == 0
                        ? "yes"
                        : "no: there is no way back to the start from " + Words.count(trapped, "state"))
                .orElse("not known: there are too many states to list");
    }

    private Table table(UpdateGraph graph) {
        ShortestTests tests = new ShortestTests(graph);
        List<Integer> classes = IntStream.range(0, graph.size()).boxed().toList();
        Table.Builder<Integer> table = Table.of(classes)
                .text("Class", c -> "c" + c)
                .text(
                        "Shortest test",
                        c -> Words.shorten(tests.spell(c, names.actions(), names.sensors()), MAX_TEST_WIDTH))
                .text("Value", c -> names.values().get(graph.value(c)));
        IntStream.range(0, graph.actionCount())
                .forEach(action -> table.text(names.actions().get(action), c -> "c" + graph.source(c, action)));
        return table.build();
    }
}
