package org.wander.run;

import java.util.Timer;
import java.util.TimerTask;

/** A thread that keeps time for a simulation, and notices a tick that is still going on well past the time limit. */
public final class Heartbeat implements AutoCloseable {
    private static final long MILLIS = 50;
    private static final int BEATS_OF_GRACE = 10;

    private final Timer timer = new Timer("wander-heartbeat", true);

    /** @param onOverrun is called once. Only closing a world cuts short the wait for its answer */
    public Heartbeat(Cadence timeLimit, Runnable onBeat, Runnable onOverrun) {
        TimerTask beat = new TimerTask() {
            private long overtimeBeats;

            @Override
            public void run() {
                onBeat.run();
                if (timeLimit.isDue() && ++overtimeBeats == BEATS_OF_GRACE) {
                    onOverrun.run();
                }
            }
        };
        timer.schedule(beat, 0, MILLIS);
    }

    @Override
    public void close() {
        timer.cancel();
    }
}
