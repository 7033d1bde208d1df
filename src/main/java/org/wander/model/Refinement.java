package org.wander.model;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;

/** Groups the nodes of a coloured graph that no path tells apart, by Hopcroft's algorithm, in n log n time. */
final class Refinement {
    /** The nodes, group by group. A group's marked nodes come first. */
    private final int[] order;

    private final int[] positions;
    private final int[] groups;
    private final int[] starts;
    private final int[] ends;
    private final int[] markedCounts;
    private final IntArrayList touched = new IntArrayList();
    private int groupCount = 1;

    private Refinement(int size) {
        order = new int[size];
        Arrays.setAll(order, node -> node);
        positions = order.clone();
        groups = new int[size];
        starts = new int[size];
        ends = new int[size];
        markedCounts = new int[size];
        ends[0] = size;
    }

    /** A number for each node, the same for nodes that are alike. An unknown successor is like no known one. */
    static int[] groups(int[] colours, int actionCount, IntBinaryOperator successor) {
        int size = colours.length;
        Refinement refinement = new Refinement(size + 1);
        Int2ObjectLinkedOpenHashMap<IntArrayList> nodesByColour = new Int2ObjectLinkedOpenHashMap<>();
        for (int node = 0; node < size; node++) {
            nodesByColour
                    .computeIfAbsent(colours[node], _ -> new IntArrayList(1))
                    .add(node);
        }
        for (IntArrayList nodes : nodesByColour.values()) {
            nodes.forEach(refinement::mark);
            refinement.splitOffMarked();
        }
        refinement.refine(actionCount, new Predecessors(size, actionCount, successor));
        return refinement.groups;
    }

    /** Each new group is the smaller half of a split, so it is enough to split by each group once, in order. */
    private void refine(int actionCount, Predecessors predecessors) {
        IntConsumer marker = this::mark;
        for (int group = 1; group < groupCount && groupCount < order.length; group++) {
            int[] splitter = Arrays.copyOfRange(order, starts[group], ends[group]);
            for (int action = 0; action < actionCount; action++) {
                for (int node : splitter) {
                    predecessors.forEach(node, action, marker);
                }
                splitOffMarked();
            }
        }
    }

    private void mark(int node) {
        int group = groups[node];
        if (markedCounts[group] == 0) {
            touched.add(group);
        }
        int position = starts[group] + markedCounts[group]++;
        int displaced = order[position];
        order[positions[node]] = displaced;
        positions[displaced] = positions[node];
        order[position] = node;
        positions[node] = position;
    }

    private void splitOffMarked() {
        while (!touched.isEmpty()) {
            int group = touched.popInt();
            int middle = starts[group] + markedCounts[group];
            markedCounts[group] = 0;
            if (middle < ends[group]) {
                split(group, middle);
            }
        }
    }

    private void split(int group, int middle) {
        int added = groupCount++;
        if (middle - starts[group] <= ends[group] - middle) {
            starts[added] = starts[group];
            ends[added] = middle;
            starts[group] = middle;
        } else {
            starts[added] = middle;
            ends[added] = ends[group];
            ends[group] = middle;
        }
        for (int position = starts[added]; position < ends[added]; position++) {
            groups[order[position]] = added;
        }
    }
}
