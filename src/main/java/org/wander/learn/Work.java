package org.wander.learn;

/**
 * Counts the computing done, in steps of very roughly ten nanoseconds. Effort is rationed by this count, since a clock
 * would make runs unrepeatable.
 */
public final class Work {
    private long done;

    public void add(long steps) {
        done += steps;
    }

    public long done() {
        return done;
    }
}
