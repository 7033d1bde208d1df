package org.wander.report.diagram;

import java.util.ArrayList;
import java.util.List;

/**
 * What a picture of a graph shows, before anything is placed.
 *
 * @param key what each arrow colour stands for, by its number in the palette; empty if the arrows have no colours
 * @param caption how to read the picture
 */
public record Diagram(List<Node> nodes, List<Arrow> arrows, List<String> key, String caption) {
    /** The colour of an arrow that the key does not explain. */
    public static final int PLAIN = -1;

    /**
     * A box with short lines of text.
     *
     * @param detail what the lines leave out, for a tooltip
     * @param marked whether it stands out: the current state, or a class that a sensor reads
     * @param open whether some of its arrows are not known
     * @param wrong whether some of them are known to be wrong
     */
    public record Node(List<String> lines, String detail, boolean marked, boolean open, boolean wrong) {
        Node(List<String> lines, String detail, boolean marked, boolean open) {
            this(lines, detail, marked, open, false);
        }

        public Node withLines(List<String> other) {
            return new Node(other, detail, marked, open, wrong);
        }
    }

    /** Marks the nodes of these edges, each of which is its node times the number of actions, plus its action. */
    public Diagram withWrongEdges(List<Integer> edges, List<String> actions) {
        List<Node> judged = new ArrayList<>(nodes);
        for (int edge : edges.stream()
                .filter(one -> one / actions.size() < nodes.size())
                .toList()) {
            Node node = judged.get(edge / actions.size());
            judged.set(
                    edge / actions.size(),
                    new Node(
                            node.lines(),
                            node.detail() + (node.wrong() ? ", " : "; wrong for ") + actions.get(edge % actions.size()),
                            node.marked(),
                            node.open(),
                            true));
        }
        return new Diagram(
                judged,
                arrows,
                key,
                caption + (edges.isEmpty() ? "" : " A red box has arrows that the world shows to be wrong."));
    }

    /** An arrow between nodes, by their numbers, with any lines of text on it. */
    public record Arrow(int from, int to, boolean bothWays, int colour, List<String> lines) {}
}
