package org.wander.run;

import java.io.IOException;

/** Times a recurring chore by the wall clock, which never affects a run's results. */
public final class Cadence {
    private static final double NANOS_PER_SECOND = 1e9;

    /** However slow a chore is, it gets no more than about a quarter of the time. */
    private static final double REST_PER_WORK = 3;

    private final long origin = System.nanoTime();
    private final double longestGap;
    private double gap;
    private double due;

    /** Something to do now and then. */
    @FunctionalInterface
    public interface Chore {
        void run() throws IOException;
    }

    private Cadence(double firstGap, double longestGap) {
        this.gap = firstGap;
        this.longestGap = longestGap;
        this.due = firstGap;
    }

    public static Cadence every(double seconds) {
        return new Cadence(seconds, seconds);
    }

    /** Doubles the gap each time, up to the longest. */
    public static Cadence slowing(double firstSeconds, double longestSeconds) {
        return new Cadence(firstSeconds, longestSeconds);
    }

    public boolean isDue() {
        return seconds() >= due;
    }

    /** Whether a chore that takes no time is due. If so, it counts as done. */
    boolean takeTurn() {
        boolean isDue = isDue();
        if (isDue) {
            rest(0);
        }
        return isDue;
    }

    private void rest(double secondsWorked) {
        gap = Math.min(2 * gap, longestGap);
        due = seconds() + Math.max(gap, REST_PER_WORK * secondsWorked);
    }

    public void whenDue(Chore chore) throws IOException {
        if (isDue()) {
            double began = seconds();
            chore.run();
            rest(seconds() - began);
        }
    }

    private double seconds() {
        return (double) (System.nanoTime() - origin) / NANOS_PER_SECOND;
    }
}
