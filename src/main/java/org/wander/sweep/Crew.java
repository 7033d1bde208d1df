package org.wander.sweep;

import java.io.IOException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** The threads that work through a backlog at a site. One thread supervises them, and alone calls these methods. */
final class Crew {
    private static final long HEARTBEAT_MILLIS = 50;

    private final Site site;
    private final Backlog backlog;
    private final CompletionService<Site> threads = new ExecutorCompletionService<>(Crew::startThread);
    private int size;

    Crew(Site site, Backlog backlog) {
        this.site = site;
        this.backlog = backlog;
    }

    boolean hasWork() {
        return !backlog.isStopped() && (size > 0 || backlog.hasWaiting());
    }

    /** Starts threads up to the given number, waits a moment, and throws whatever has broken a thread. */
    void supervise(int wantedSize) throws IOException {
        for (; size < wantedSize && backlog.hasWaiting(); size++) {
            Future<Site> _ = threads.submit(() -> {
                site.work(backlog);
                return site;
            });
        }
        try {
            Future<Site> ended = threads.poll(HEARTBEAT_MILLIS, TimeUnit.MILLISECONDS);
            if (ended != null && !backlog.isStopped()) {
                size--;
                ended.get();
            }
        } catch (ExecutionException e) {
            throw ExceptionUtils.asRuntimeException(e.getCause());
        } catch (InterruptedException _) {
            backlog.stop();
        }
    }

    private static void startThread(Runnable work) {
        Thread thread = new Thread(work, "wander-sweep");
        // A learner deep in thought must not hold up the exit.
        thread.setDaemon(true);
        thread.start();
    }
}
