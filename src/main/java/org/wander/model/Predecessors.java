package org.wander.model;

import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;

/**
 * The edges of a deterministic graph, reversed. One more node, numbered {@code size}, stands for the unknown and leads
 * to itself.
 */
final class Predecessors {
    private final int actionCount;
    private final int[] starts;
    private final int[] nodes;

    /** {@code successor} maps a node and an action to a node, or to {@link Model#UNKNOWN}. */
    Predecessors(int size, int actionCount, IntBinaryOperator successor) {
        this.actionCount = actionCount;
        starts = new int[(size + 1) * actionCount + 1];
        nodes = new int[(size + 1) * actionCount];
        int[] slots = new int[nodes.length];
        for (int edge = 0; edge < slots.length; edge++) {
            int node = edge / actionCount;
            int target = node == size ? size : successor.applyAsInt(node, edge % actionCount);
            slots[edge] = (target == Model.UNKNOWN ? size : target) * actionCount + edge % actionCount;
            starts[slots[edge]]++;
        }
        for (int slot = 1; slot < starts.length; slot++) {
            starts[slot] += starts[slot - 1];
        }
        for (int edge = 0; edge < slots.length; edge++) {
            nodes[--starts[slots[edge]]] = edge / actionCount;
        }
    }

    /** Visits each node that the action takes to {@code node}. */
    void forEach(int node, int action, IntConsumer visitor) {
        int slot = node * actionCount + action;
        for (int i = starts[slot]; i < starts[slot + 1]; i++) {
            visitor.accept(nodes[i]);
        }
    }
}
