package org.wander.sweep;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.locks.LockSupport;
import org.wander.run.Interruption;
import org.wander.sim.Status;
import org.wander.sweep.runs.Outcome;
import org.wander.sweep.runs.OutcomeLog;

/** Hands out the runs that are not done, as they are asked for, and records their outcomes. Any thread may use it. */
public final class Backlog {
    private final OutcomeLog log;
    private final int runCount;
    private final Queue<Integer> returned = new ArrayDeque<>();
    private int next;
    private boolean stopped;

    Backlog(OutcomeLog log, int runCount) {
        this.log = log;
        this.runCount = runCount;
    }

    /** Up to so many runs that nobody else has; none once all are taken or the sweep is stopping. */
    public synchronized List<Integer> take(int most) {
        List<Integer> runs = new ArrayList<>();
        while (runs.size() < most && hasWaiting()) {
            runs.add(returned.isEmpty() ? next++ : returned.remove());
        }
        return runs;
    }

    /** Gives back runs that were taken and not started. */
    public synchronized void giveBack(List<Integer> runs) {
        returned.addAll(runs);
    }

    /** Records an outcome, unless the sweep is stopping, which may have spoiled it. */
    public void report(Outcome outcome) throws IOException {
        if (outcome.status() == Status.FAILED && outcome.isExternal()) {
            LockSupport.parkNanos(Interruption.SIGNAL_DELAY_NANOS);
        }
        synchronized (this) {
            if (!stopped) {
                log.add(outcome);
            }
        }
    }

    synchronized boolean hasWaiting() {
        while (next < runCount && log.has(next)) {
            next++;
        }
        return !stopped && (next < runCount || !returned.isEmpty());
    }

    synchronized void stop() {
        stopped = true;
    }

    synchronized boolean isStopped() {
        return stopped;
    }
}
