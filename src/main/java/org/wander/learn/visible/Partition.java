package org.wander.learn.visible;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/** Variables in numbered blocks, which split as the variables are seen to differ. */
final class Partition {
    static final int NO_BLOCK = -1;

    private final int[] blocks;
    private final IntArrayList firstMembers = IntArrayList.of(0);
    private final Long2IntOpenHashMap parts = new Long2IntOpenHashMap();

    /** One block, of all the variables. */
    Partition(int variableCount) {
        blocks = new int[variableCount];
        parts.defaultReturnValue(NO_BLOCK);
    }

    int blockCount() {
        return firstMembers.size();
    }

    int blockOf(int variable) {
        return blocks[variable];
    }

    int firstMember(int block) {
        return firstMembers.getInt(block);
    }

    /** Splits every block by its members' values, and numbers the blocks afresh. */
    void split(int[] values) {
        parts.clear();
        firstMembers.clear();
        for (int variable = 0; variable < blocks.length; variable++) {
            long key = key(blocks[variable], values[variable]);
            if (parts.putIfAbsent(key, firstMembers.size()) == NO_BLOCK) {
                firstMembers.add(variable);
            }
            blocks[variable] = parts.get(key);
        }
    }

    /** The block that the last split made of an old block's members with this value, or {@link #NO_BLOCK}. */
    int partOf(int oldBlock, int value) {
        return parts.get(key(oldBlock, value));
    }

    private static long key(int block, int value) {
        return (long) value << Integer.SIZE | block;
    }
}
