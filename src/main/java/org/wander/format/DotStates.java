package org.wander.format;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.wander.format.DotGraph.Look;

/** Which nodes of a DOT graph are states, which edges are transitions, and where the machine starts. */
final class DotStates {
    /** The node that an arrow to the start state comes from. */
    static final String START_NODE = "__start0";

    /** The node that stands for a state that is not known. */
    static final String UNKNOWN_NODE = "__unknown";

    private final Source source;
    private final DotGraph graph;
    private final int[] stateOfNode;
    private final IntList nodes = new IntArrayList();
    private final IntList transitions = new IntArrayList();
    private final IntList startArrows = new IntArrayList();

    /** Nodes without edges, such as titles and legends, are states only if {@code keepLoneNodes}. */
    DotStates(Source source, DotGraph graph, boolean keepLoneNodes) {
        this.source = source;
        this.graph = graph;
        int[] degrees = new int[graph.nodeCount()];
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            degrees[graph.tail(edge)]++;
            degrees[graph.head(edge)]++;
        }
        boolean[] isUsed = new boolean[graph.nodeCount()];
        Arrays.fill(isUsed, keepLoneNodes);
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            int tail = graph.tail(edge);
            boolean isArrow = isStartNode(tail) || (degrees[tail] == 1 && looksLikeStartArrow(edge));
            (isArrow ? startArrows : transitions).add(edge);
            isUsed[tail] = !isArrow;
            isUsed[graph.head(edge)] = true;
        }
        stateOfNode = new int[graph.nodeCount()];
        for (int node = 0; node < graph.nodeCount(); node++) {
            boolean isUnknown = keepLoneNodes && graph.id(node).equals(UNKNOWN_NODE);
            boolean isState = isUsed[node] && !isStartNode(node) && !isUnknown;
            stateOfNode[node] = isState ? nodes.size() : UNKNOWN;
            if (isState) {
                nodes.add(node);
            }
        }
        for (int edge : transitions) {
            if (from(edge) == UNKNOWN || isStartNode(graph.head(edge))) {
                throw source.error(graph.line(edge), "this edge joins a node that is only a marker, not a state");
            }
        }
    }

    int count() {
        return nodes.size();
    }

    List<String> ids() {
        return nodes.intStream().mapToObj(graph::id).toList();
    }

    Look look(int state) {
        return graph.look(nodes.getInt(state));
    }

    /** The edges that are transitions. */
    IntList transitions() {
        return transitions;
    }

    int from(int edge) {
        return stateOfNode[graph.tail(edge)];
    }

    int to(int edge) {
        return stateOfNode[graph.head(edge)];
    }

    /** The state with an arrow to it, or else the only red one, or the only one with a double border, or the first. */
    int start(boolean doubleBorderAccepts) {
        for (int arrow : startArrows) {
            if (to(arrow) != to(startArrows.getInt(0))) {
                throw source.error(
                        graph.line(arrow),
                        "the machine has two start states: this edge marks one, and the edge on line "
                                + graph.line(startArrows.getInt(0)) + " another (or one of them lacks its label)");
            }
        }
        if (!startArrows.isEmpty()) {
            return to(startArrows.getInt(0));
        }
        return only(Look::isRed)
                .orElseGet(() ->
                        doubleBorderAccepts ? 0 : only(Look::hasDoubleBorder).orElse(0));
    }

    private OptionalInt only(Predicate<Look> mark) {
        int[] marked = IntStream.range(0, count())
                .filter(state -> mark.test(look(state)))
                .toArray();
        return marked.length == 1 ? OptionalInt.of(marked[0]) : OptionalInt.empty();
    }

    private boolean isStartNode(int node) {
        return graph.id(node).startsWith("__start");
    }

    private boolean looksLikeStartArrow(int edge) {
        Look tail = graph.look(graph.tail(edge));
        return graph.label(edge).isBlank() || tail.isInvisible() || tail.shape().equals("point");
    }
}
