package org.wander.learn.visible;

/**
 * For one action b, each variable's candidate set C(i, b): the variables whose value it may take. Any two sets are the
 * same or disjoint (theorem 15), so each is a pointer to a block of one partition.
 */
final class CandidateSets {
    private final Partition partition;
    private final int[] setOf;
    private boolean[] inUse = {true};

    CandidateSets(int variableCount) {
        partition = new Partition(variableCount);
        setOf = new int[variableCount];
    }

    /**
     * The body of figure 4.2's loop: keeps the candidates that held, before the action, what the variable holds after
     * it. Says whether every variable still has one.
     */
    boolean shrink(int[] before, int[] after) {
        partition.split(before);
        inUse = new boolean[partition.blockCount()];
        boolean explained = true;
        for (int variable = 0; variable < setOf.length; variable++) {
            int set = partition.partOf(setOf[variable], after[variable]);
            explained &= set != Partition.NO_BLOCK;
            // A variable with no candidate keeps an arbitrary one, so that the last model can still be saved.
            setOf[variable] = Math.max(set, 0);
            inUse[setOf[variable]] = true;
        }
        return explained;
    }

    /** An arbitrary member of C(variable, b). */
    int anyCandidate(int variable) {
        return partition.firstMember(setOf[variable]);
    }

    /** The same member for all of a candidate set, or the variable itself if it is in none. */
    int leaderOf(int variable) {
        int block = partition.blockOf(variable);
        return inUse[block] ? partition.firstMember(block) : variable;
    }
}
