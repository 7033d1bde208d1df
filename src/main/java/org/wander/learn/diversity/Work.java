package org.wander.learn.diversity;

/** Counts the computing done, in table cells visited. Effort is rationed by this count, so that runs repeat exactly. */
final class Work {
    private long done;

    void add(long cells) {
        done += cells;
    }

    long done() {
        return done;
    }
}
