package org.wander.model;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/**
 * The reachable nodes of a coloured graph, grouped into blocks that no path tells apart. Both states and
 * test classes are minimised this way.
 */
final class Quotient {
    private final int[] groups;
    private final int[] blockOfGroup;
    private final IntArrayList members = new IntArrayList();

    private Quotient(int[] groups) {
        this.groups = groups;
        this.blockOfGroup = new int[groups.length];
        Arrays.fill(blockOfGroup, UNKNOWN);
    }

    /** Numbers the blocks breadth first from the roots. {@code successor} maps a node and an action to a node. */
    static Quotient of(int[] colours, int actionCount, IntBinaryOperator successor, int[] roots) {
        Quotient quotient = new Quotient(Refinement.groups(colours, actionCount, successor));
        for (int root : roots) {
            quotient.reach(root);
        }
        for (int block = 0; block < quotient.size(); block++) {
            for (int action = 0; action < actionCount; action++) {
                quotient.reach(successor.applyAsInt(quotient.memberOf(block), action));
            }
        }
        return quotient;
    }

    int size() {
        return members.size();
    }

    int blockOf(int node) {
        return node == UNKNOWN ? UNKNOWN : blockOfGroup[groups[node]];
    }

    int memberOf(int block) {
        return members.getInt(block);
    }

    private void reach(int node) {
        if (node != UNKNOWN && blockOf(node) == UNKNOWN) {
            blockOfGroup[groups[node]] = members.size();
            members.add(node);
        }
    }
}
