package org.wander.report.diagram;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.wander.report.diagram.Diagram.Arrow;

/** A model's edges, and ways to draw them that say less and less as they grow in number. */
final class Arrows {
    private static final int MAX_NAMES = 3;

    private record Edge(int from, int to, int action, String label) {}

    private record Link(int from, int to, int colour) {}

    private final List<Edge> edges = new ArrayList<>();

    void add(int from, int to, int action, String label) {
        edges.add(new Edge(from, to, action, label));
    }

    int count() {
        return edges.size();
    }

    /** An arrow for each pair of nodes and direction, with a line of text for each of its edges. */
    List<Arrow> labelled() {
        return merged(edges, parallel -> parallel.stream().map(Edge::label).toList());
    }

    /** The same without loops, and with only the names of the actions, or their number if they are many. */
    List<Arrow> named(List<String> actions) {
        return merged(
                edges.stream().filter(edge -> edge.from() != edge.to()).toList(),
                parallel -> parallel.size() > MAX_NAMES
                        ? List.of(parallel.size() + " actions")
                        : parallel.stream()
                                .map(edge -> actions.get(edge.action()))
                                .toList());
    }

    /** Arrows in the colours of their actions, without loops. */
    List<Arrow> coloured() {
        return unlabelled(true);
    }

    /** An arrow for each pair of nodes, without loops. */
    List<Arrow> plain() {
        return unlabelled(false);
    }

    private static List<Arrow> merged(List<Edge> edges, Function<List<Edge>, List<String>> text) {
        Map<Link, List<Edge>> links = new LinkedHashMap<>();
        for (Edge edge : edges) {
            links.computeIfAbsent(new Link(edge.from(), edge.to(), Diagram.PLAIN), link -> new ArrayList<>())
                    .add(edge);
        }
        List<Arrow> arrows = new ArrayList<>();
        links.forEach((link, parallel) ->
                arrows.add(new Arrow(link.from(), link.to(), false, link.colour(), text.apply(parallel))));
        return arrows;
    }

    private List<Arrow> unlabelled(boolean coloured) {
        Map<Link, Arrow> arrows = new LinkedHashMap<>();
        for (Edge edge : edges) {
            int colour = coloured ? edge.action() : Diagram.PLAIN;
            Link back = new Link(edge.to(), edge.from(), colour);
            if (arrows.containsKey(back)) {
                arrows.put(back, new Arrow(back.from(), back.to(), true, colour, List.of()));
            } else if (edge.from() != edge.to()) {
                Link link = new Link(edge.from(), edge.to(), colour);
                arrows.putIfAbsent(link, new Arrow(link.from(), link.to(), false, colour, List.of()));
            }
        }
        return List.copyOf(arrows.values());
    }
}
