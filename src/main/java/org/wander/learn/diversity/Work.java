package org.wander.learn.diversity;

/** Counts the computing done, in table cells visited. Effort is rationed by this count, so that runs repeat exactly. */
final class Work {
    private static final int CELLS_PER_STEP = 2;

    private long done;

    /** The work that each tick pays for. Larger graphs get more, as everything about them takes longer. */
    record Wage(int base, int perClass) {
        double ticksToPay(long work, Graph graph) {
            return work / (base + (double) perClass * graph.size());
        }
    }

    void add(long cells) {
        done += cells;
    }

    /** The work in the unit of {@link org.wander.learn.TraceLearner#work}. */
    long steps() {
        return done / CELLS_PER_STEP;
    }

    long done() {
        return done;
    }
}
