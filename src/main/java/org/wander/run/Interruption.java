package org.wander.run;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** While open, turns Ctrl-C and SIGTERM into a request to stop, and holds the exit back until it is closed. */
public final class Interruption implements AutoCloseable {
    /** Ctrl-C reaches an external program too, which may die this long before Wander hears of it. */
    public static final long SIGNAL_DELAY_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** Long enough for most worlds to answer the action that is under way. */
    private static final long GRACE_MILLIS = 500;

    private static final long MAX_SAVING_SECONDS = 120;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook;

    /**
     * @param stop asks the work to stop and save
     * @param insist frees the work from whatever it is waiting for, if it has not finished soon after
     */
    public Interruption(Runnable stop, Runnable insist) {
        hook = new Thread(() -> onSignal(stop, insist), "wander-interruption");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    private void onSignal(Runnable stop, Runnable insist) {
        stop.run();
        try {
            if (!closed.await(GRACE_MILLIS, TimeUnit.MILLISECONDS)) {
                insist.run();
                closed.await(MAX_SAVING_SECONDS, TimeUnit.SECONDS);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException _) {
            // The hook is running, and now lets the exit go on.
        }
    }
}
