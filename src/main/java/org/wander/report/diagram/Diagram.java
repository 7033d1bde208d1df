package org.wander.report.diagram;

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
     */
    public record Node(List<String> lines, String detail, boolean marked, boolean open) {}

    /** An arrow between nodes, by their numbers, with any lines of text on it. */
    public record Arrow(int from, int to, boolean bothWays, int colour, List<String> lines) {}
}
