package org.wander.gui;

/**
 * Lets the console say when ticks may be taken, while the run takes them on a thread of its own. So a slow tick never
 * holds up the window, and the interrupts with which MASON pauses never reach a file that is being written.
 */
@SuppressWarnings("WaitNotInLoop") // Waking early does no harm: both sides come straight back.
final class Pace {
    private static final long LONGEST_WAIT_MILLIS = 25;

    private long begun;
    private long allowed;
    private boolean paused;

    /** What the run may do next. */
    enum Turn {
        WAIT,
        /** Take a tick that a person has time to see. */
        SLOW_TICK,
        FAST_TICK
    }

    /** For the run. It returns soon even if no tick is allowed, as there are files and pictures to attend to. */
    synchronized Turn awaitTurn() throws InterruptedException {
        if (begun >= allowed) {
            wait(LONGEST_WAIT_MILLIS);
        }
        if (begun >= allowed) {
            return Turn.WAIT;
        }
        if (++begun < allowed && !paused) {
            return Turn.FAST_TICK;
        }
        notifyAll();
        return Turn.SLOW_TICK;
    }

    /** Unless paused, lets the run go on as far as the given tick, and waits a little for it to get there. */
    synchronized void playTo(long tick) throws InterruptedException {
        if (!paused) {
            allowed = Math.max(begun, tick);
            notifyAll();
        }
        wait(LONGEST_WAIT_MILLIS);
    }

    /** Allows one more tick during a pause. */
    synchronized void step() {
        allowed++;
        notifyAll();
    }

    /** A pause from full speed takes one more tick, so that the tick on show has had its prediction noted. */
    synchronized void setPaused(boolean pause) {
        paused = pause;
        allowed = Math.min(allowed, begun + 1);
    }

    /** The tick that the run has reached or, during a pause, the one at which it will rest. */
    synchronized long tick() {
        return paused ? allowed : begun;
    }

    /** Whether it is paused, with no step left to take. */
    synchronized boolean isAtRest() {
        return paused && begun >= allowed;
    }
}
