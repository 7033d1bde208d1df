package org.wander.sweep;

import java.io.IOException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.wander.sweep.runs.Design;
import org.wander.sweep.runs.Outcome;
import org.wander.sweep.runs.Runner;

/** This machine's cores. Each takes one run at a time, so a slow run holds up no other. */
final class LocalSite implements Site {
    private final Runner runner;
    private final AtomicInteger working = new AtomicInteger();

    /** Runs that found the heap full, which may have been the fault of the runs beside them. */
    private final Queue<Integer> crowdedOut = new ConcurrentLinkedQueue<>();

    LocalSite(Design design) {
        this.runner = new Runner(design);
    }

    @Override
    public int capacity() {
        return Runtime.getRuntime().availableProcessors();
    }

    @Override
    public void work(Backlog backlog) throws IOException {
        working.incrementAndGet();
        for (List<Integer> next = backlog.take(1); !next.isEmpty(); next = backlog.take(1)) {
            if (!fitsInMemory(next.getFirst(), backlog)) {
                crowdedOut.addAll(next);
            }
        }
        if (working.decrementAndGet() == 0) {
            giveWholeHeap(backlog);
        }
    }

    private synchronized void giveWholeHeap(Backlog backlog) throws IOException {
        for (Integer run = crowdedOut.poll(); run != null; run = crowdedOut.poll()) {
            if (!fitsInMemory(run, backlog)) {
                backlog.report(Runner.outOfMemory(run));
            }
        }
    }

    private boolean fitsInMemory(int run, Backlog backlog) throws IOException {
        try {
            Outcome outcome = runner.run(run).orElse(null);
            if (outcome != null) {
                backlog.report(outcome);
            }
            return true;
        } catch (OutOfMemoryError _) {
            return false;
        }
    }

    @Override
    public void close() {
        runner.close();
    }
}
