package org.wander.model;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/**
 * The reachable nodes of a coloured graph, grouped into blocks that no path tells apart (Moore's refinement). Both
 * states and test classes are minimised this way.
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
        Quotient quotient = new Quotient(refine(colours, actionCount, successor));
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

    private static int[] refine(int[] colours, int actionCount, IntBinaryOperator successor) {
        int[] groups = colours.clone();
        Long2IntOpenHashMap numbers = new Long2IntOpenHashMap();
        int countBefore;
        do {
            countBefore = numbers.size();
            for (int action = 0; action < actionCount; action++) {
                int[] before = groups.clone();
                numbers.clear();
                for (int node = 0; node < groups.length; node++) {
                    int next = successor.applyAsInt(node, action);
                    int nextGroup = next == UNKNOWN ? Integer.MIN_VALUE : before[next];
                    long key = ((long) before[node] << Integer.SIZE) | Integer.toUnsignedLong(nextGroup);
                    numbers.putIfAbsent(key, numbers.size());
                    groups[node] = numbers.get(key);
                }
            }
        } while (numbers.size() > countBefore && numbers.size() < groups.length);
        return groups;
    }
}
