package org.wander.sweep;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.wander.model.InputException;
import org.wander.run.Cadence;
import org.wander.scenario.Scenario;
import org.wander.sim.Status;
import org.wander.store.FolderLock;
import org.wander.store.NewFolder;
import org.wander.sweep.report.Results;
import org.wander.sweep.report.SweepReport;
import org.wander.sweep.runs.Definition;
import org.wander.sweep.runs.Outcome;
import org.wander.sweep.runs.OutcomeLog;

/** A sweep together with the folder that it keeps up to date. */
public final class Sweep implements Closeable {
    private static final double FORCE_SECONDS = 1;
    private static final double FIRST_REFRESH_SECONDS = 60;
    private static final double LONGEST_REFRESH_SECONDS = 600;

    private final Path folder;
    private final FolderLock lock;
    private final Definition definition;
    private final OutcomeLog log;
    private final Backlog backlog;

    /** Starts the sweep, or goes on with it if the folder holds the same one. */
    public static Sweep start(Definition definition, Path folder) throws IOException {
        if (Definition.isIn(folder)) {
            return open(folder, FolderLock.acquire(folder), false, () -> {
                if (!definition.matches(Definition.read(folder))) {
                    throw new InputException(folder + ": it holds a different sweep; choose another --out, or go on"
                            + " with that one with 'wander resume'");
                }
                return definition;
            });
        }
        List<String> files = new ArrayList<>(SweepReport.fileNames());
        files.add(OutcomeLog.NAME);
        return open(folder, NewFolder.claim(folder, files), false, () -> definition);
    }

    /**
     * Goes on with the sweep in a folder.
     *
     * @param changes new values by name, for {@code seeds}, {@code max-ticks} or {@code max-seconds}
     */
    public static Sweep resume(Path folder, Map<String, String> changes, boolean retryFailed) throws IOException {
        return open(folder, FolderLock.acquire(folder), retryFailed, () -> {
            Definition stored = Definition.read(folder);
            Definition changed = stored;
            for (Map.Entry<String, String> change : changes.entrySet()) {
                changed = changed.with(change.getKey(), change.getValue());
            }
            checkExtends(changed.scenario(), stored.scenario());
            return changed;
        });
    }

    private static void checkExtends(Scenario changed, Scenario stored) {
        if (changed.until() != stored.until()) {
            throw new InputException("a sweep's finished runs cannot take a new goal; start a new sweep");
        }
        if (changed.maxTicks() < stored.maxTicks()
                || changed.sweep().seeds() < stored.sweep().seeds()) {
            throw new InputException("a sweep can only be extended, and this one has "
                    + stored.sweep().seeds() + " seeds and max-ticks " + stored.maxTicks());
        }
    }

    private static Sweep open(Path folder, FolderLock lock, boolean retryFailed, IOSupplier<Definition> definition)
            throws IOException {
        try {
            return new Sweep(folder, lock, definition.get(), retryFailed);
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    private Sweep(Path folder, FolderLock lock, Definition definition, boolean retryFailed) throws IOException {
        this.folder = folder;
        this.lock = lock;
        this.definition = definition;
        definition.write(folder);
        long maxTicks = definition.scenario().maxTicks();
        this.log = new OutcomeLog(folder, outcome -> stands(outcome, maxTicks, retryFailed));
        this.backlog = new Backlog(log, runCount());
    }

    private static boolean stands(Outcome outcome, long maxTicks, boolean retryFailed) {
        boolean cutShort = outcome.status() == Status.MAX_TICKS && outcome.ticks() < maxTicks;
        return !cutShort && !(retryFailed && outcome.status() == Status.FAILED);
    }

    public Path folder() {
        return folder;
    }

    public int runCount() {
        return definition.design().runCount();
    }

    public int doneCount() {
        return log.size();
    }

    /**
     * Does the runs that are left, until told to stop, and writes the results.
     *
     * @param jobs how many runs to do at once; null to leave that to the sweep
     */
    public Results toEnd(@Nullable Integer jobs, Consumer<String> messages, Cadence.Chore onHeartbeat)
            throws IOException {
        if (backlog.hasWaiting()) {
            boolean oneByOne = jobs == null && !definition.allSimulated();
            if (oneByOne) {
                messages.accept("One run at a time, in case the program drives a single device. If its copies are"
                        + " independent, use --jobs.");
            }
            try (Site site = Site.of(definition.design())) {
                try {
                    workAt(site, oneByOne ? Integer.valueOf(1) : jobs, onHeartbeat);
                } finally {
                    backlog.stop();
                }
            }
        }
        log.force();
        return SweepReport.write(folder, definition, log, messages);
    }

    private void workAt(Site site, @Nullable Integer jobs, Cadence.Chore onHeartbeat) throws IOException {
        Cadence timeLimit = Cadence.every(definition.scenario().maxSeconds().orElse(Double.POSITIVE_INFINITY));
        Cadence forcings = Cadence.every(FORCE_SECONDS);
        Cadence refreshes = Cadence.slowing(FIRST_REFRESH_SECONDS, LONGEST_REFRESH_SECONDS);
        Crew crew = new Crew(site, backlog);
        while (crew.hasWork() && !timeLimit.isDue()) {
            crew.supervise(Math.min(runCount(), jobs == null ? site.capacity() : jobs));
            try {
                forcings.whenDue(log::force);
                refreshes.whenDue(() -> SweepReport.write(folder, definition, log, warning -> {}));
                onHeartbeat.run();
            } catch (OutOfMemoryError _) {
                // Some run has filled the heap, and is about to let go of it. The chores can wait.
            }
        }
    }

    /** Asks the sweep to abandon the runs that are under way, and to write what it has. Any thread may call it. */
    public void stop() {
        backlog.stop();
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            log.close();
        }
    }
}
