package org.wander.gui;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.swing.SwingUtilities;
import org.wander.gui.draw.Drawing;
import org.wander.gui.draw.Notice;

/**
 * Renders the latest drawings of some easels on a thread of its own, and puts them up together. It skips what it has no time
 * for, so that neither the window nor the run ever waits for a picture.
 */
final class Painter {
    /** Resting between pictures leaves most of the processor to the run. */
    private static final int REST_PER_WORK = 2;

    private static final long LONGEST_REST_NANOS = TimeUnit.MILLISECONDS.toNanos(300);

    private final Executor thread = new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.SECONDS, new ArrayBlockingQueue<>(1), new ThreadPoolExecutor.DiscardPolicy());

    private final Map<Easel, Drawing> latest = new HashMap<>();
    private final Set<Easel> stale = new HashSet<>();

    /** Any thread may call it. */
    synchronized void display(Map<Easel, Drawing> drawings) {
        latest.putAll(drawings);
        drawings.keySet().forEach(this::redraw);
    }

    synchronized void redraw(Easel easel) {
        stale.add(easel);
        thread.execute(this::paint);
    }

    private synchronized Map<Easel, Drawing> takeStale() {
        Map<Easel, Drawing> drawings = new HashMap<>();
        stale.forEach(easel -> drawings.put(easel, latest.getOrDefault(easel, new Notice(""))));
        stale.clear();
        return drawings;
    }

    private void paint() {
        long began = System.nanoTime();
        List<Runnable> unveilings = takeStale().entrySet().stream()
                .map(job -> job.getKey().prepare(job.getValue()))
                .toList();
        SwingUtilities.invokeLater(() -> unveilings.forEach(Runnable::run));
        LockSupport.parkNanos(Math.min(LONGEST_REST_NANOS, REST_PER_WORK * (System.nanoTime() - began)));
    }
}
