package org.wander.world.process;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.wander.world.Mask;
import org.wander.world.Maskable;
import org.wander.world.RestartException;
import org.wander.world.Resumable;
import org.wander.world.WorldException;

/** A program that is started again when it fails. One that has never answered is wrongly set up, so it is not. */
public final class RestartingWorld implements Resumable, Maskable {
    private static final long FIRST_PAUSE_MILLIS = 100;
    private static final long LONGEST_PAUSE_MILLIS = 60_000;

    private final Supplier<ProcessWorld> programs;
    private final int maxRestarts;
    private final CountDownLatch closed = new CountDownLatch(1);

    private volatile ProcessWorld program;
    private final IntList ignored = new IntArrayList();
    private Mask mask = Mask.NONE;
    private int restarts;
    private String lastFailure = "";

    /** A failure that the run ends on, as when Ctrl-C kills the program, leads to no restart and gets no remark. */
    private List<String> remarks = List.of();

    /** Doubles while the restarts bring no answer, which gives a device time to come back. */
    private long pauseMillis;

    public RestartingWorld(Supplier<ProcessWorld> programs, int maxRestarts) {
        this.programs = programs;
        this.maxRestarts = maxRestarts;
        this.program = programs.get();
    }

    @Override
    public void act(int action, int[] reading) {
        if (pauseMillis > 0) {
            pause();
            String times = restarts == 1 ? "once, on " : restarts + " times, last on ";
            remarks =
                    closed.getCount() == 0 ? remarks : List.of("The program was started again " + times + lastFailure);
        }
        try {
            program.act(action, reading);
            pauseMillis = 0;
        } catch (WorldException failure) {
            throw afterFailure(failure);
        }
    }

    private void pause() {
        try {
            boolean _ = closed.await(pauseMillis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized RuntimeException afterFailure(WorldException failure) {
        if (restarts == maxRestarts || values().isEmpty() || closed.getCount() == 0) {
            return failure;
        }
        program.close();
        ProcessWorld next = programs.get();
        next.mask(mask);
        ignored.forEach(next::ignore);
        next.resumeValues(values());
        program = next;
        restarts++;
        pauseMillis = Math.clamp(2 * pauseMillis, FIRST_PAUSE_MILLIS, LONGEST_PAUSE_MILLIS);
        lastFailure = String.format(
                Locale.ROOT, "%tF %<tT: %s", LocalDateTime.now(ZoneId.systemDefault()), failure.getMessage());
        return new RestartException("restart " + restarts + " of " + maxRestarts + ", " + lastFailure, failure);
    }

    @Override
    public synchronized void ignore(int sensor) {
        ignored.add(sensor);
        program.ignore(sensor);
    }

    @Override
    public List<String> remarks() {
        return remarks;
    }

    @Override
    public List<String> actions() {
        return program.actions();
    }

    @Override
    public List<String> sensors() {
        return program.sensors();
    }

    @Override
    public List<String> values() {
        return program.values();
    }

    @Override
    public void resumeValues(List<String> earlier) {
        program.resumeValues(earlier);
    }

    @Override
    public void mask(Mask mask) {
        this.mask = mask;
        program.mask(mask);
    }

    @Override
    public synchronized void close() {
        program.close();
        closed.countDown();
    }
}
