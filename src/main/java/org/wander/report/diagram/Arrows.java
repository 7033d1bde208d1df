package org.wander.report.diagram;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.wander.report.diagram.Diagram.Arrow;

/** A model's edges, and ways to draw them that say less and less as they grow in number. */
final class Arrows {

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
        Map<Link, Arrow> arrows = new LinkedHashMap<>();
        for (Edge edge : edges) {
            arrows.computeIfAbsent(
                            new Link(edge.from(), edge.to(), Diagram.PLAIN),
                            link -> new Arrow(link.from(), link.to(), false, link.colour(), new ArrayList<>()))
                    .lines()
                    .add(edge.label());
        }
        return List.copyOf(arrows.values());
    }

    /** Arrows in the colours of their actions, without loops. */
    List<Arrow> coloured() {
        return unlabelled(true);
    }

    /** An arrow for each pair of nodes, without loops. */
    List<Arrow> plain() {
        return unlabelled(false);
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
