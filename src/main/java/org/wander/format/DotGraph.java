package org.wander.format;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.wander.model.Interner;

/** A DOT graph as written: numbered nodes, and edges in columns, which keeps a million of them small. */
final class DotGraph {
    private final Map<String, String> attributes = new HashMap<>();
    private final Interner<String> ids = new Interner<>();
    private final List<Look> looks = new ArrayList<>();
    private final Interner<DotLabel> labels = new Interner<>();
    private final IntArrayList tails = new IntArrayList();
    private final IntArrayList heads = new IntArrayList();
    private final IntArrayList edgeLabels = new IntArrayList();
    private final IntArrayList lines = new IntArrayList();

    /** The attributes of a node or edge that can mean something for a machine. */
    record Look(DotLabel label, String shape, String style, String colour, String peripheries) {
        static final Look PLAIN = new Look(DotLabel.NONE, "", "", "", "");

        Look with(String key, DotLabel value) {
            return switch (key) {
                case "label" -> new Look(value, shape, style, colour, peripheries);
                case "xlabel" -> label.isBlank() ? with("label", value) : this;
                case "shape" -> new Look(label, value.keyword(), style, colour, peripheries);
                case "style" -> new Look(label, shape, value.keyword(), colour, peripheries);
                case "color" -> new Look(label, shape, style, value.keyword(), peripheries);
                case "peripheries" -> new Look(label, shape, style, colour, value.keyword());
                default -> this;
            };
        }

        boolean hasDoubleBorder() {
            return shape.startsWith("double") || peripheries.equals("2");
        }

        boolean isRed() {
            return colour.equals("red") || colour.equals("#ff0000");
        }

        boolean isInvisible() {
            return style.contains("invis");
        }
    }

    /** The graph's own attributes. */
    Map<String, String> attributes() {
        return attributes;
    }

    /** The number of a node, which gets the given look if it is new. */
    int node(String id, Look look) {
        int node = ids.id(id);
        if (node == looks.size()) {
            looks.add(look);
        }
        return node;
    }

    int nodeCount() {
        return looks.size();
    }

    String id(int node) {
        return ids.items().get(node);
    }

    Look look(int node) {
        return looks.get(node);
    }

    void setLook(int node, Look look) {
        looks.set(node, look);
    }

    void addEdge(int tail, int head, DotLabel label, int line) {
        tails.add(tail);
        heads.add(head);
        edgeLabels.add(labels.id(label));
        lines.add(line);
    }

    void setLabel(int edge, DotLabel label) {
        edgeLabels.set(edge, labels.id(label));
    }

    int edgeCount() {
        return tails.size();
    }

    int tail(int edge) {
        return tails.getInt(edge);
    }

    int head(int edge) {
        return heads.getInt(edge);
    }

    int line(int edge) {
        return lines.getInt(edge);
    }

    DotLabel label(int edge) {
        return labels.items().get(edgeLabels.getInt(edge));
    }
}
