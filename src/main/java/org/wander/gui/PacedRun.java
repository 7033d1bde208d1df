package org.wander.gui;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.wander.run.Cadence;
import org.wander.run.Run;
import org.wander.run.Shell;
import org.wander.sim.Status;
import org.wander.store.RunSummary;

/** Takes a run to its end at the pace that it is allowed, in front of a spectator. */
final class PacedRun {
    /** How long a stop waits for a world to answer the action that is under way. */
    private static final long GRACE_MILLIS = 1000;

    private final Run run;
    private final Pace pace;
    private final Spectator spectator;
    private volatile boolean ticking = true;

    PacedRun(Run run, Pace pace, Screen screen) {
        this.run = run;
        this.pace = pace;
        this.spectator = new Spectator(run.simulation(), screen, "Saving to " + run.folder());
    }

    RunSummary toEnd(Cadence.Chore onHeartbeat) throws IOException {
        run.simulation().start();
        try {
            while (!run.isOver()) {
                takeTurn(onHeartbeat);
                run.attend();
            }
        } catch (InterruptedException _) {
            // Being told to stop is no reason to leave the run unsaved, and an interrupted thread cannot write.
            run.stop();
        }
        ticking = false;
        RunSummary summary = run.finish();
        boolean cutShort = summary.robots().stream().anyMatch(robot -> robot.status() == Status.INTERRUPTED);
        spectator.conclude(
                cutShort
                        ? "Stopped and saved. To go on: "
                                + Shell.line(List.of("resume", run.folder().toString()))
                        : "Finished. The results are in " + run.folder());
        return summary;
    }

    /** Ends the run after this tick, or without it if a world does not answer. Any thread may call it. */
    void stop() {
        run.stop();
        CompletableFuture.delayedExecutor(GRACE_MILLIS, TimeUnit.MILLISECONDS).execute(() -> {
            if (ticking) {
                run.simulation().close();
            }
        });
    }

    /** After the end, shows whatever the user has chosen since. */
    void refresh() throws IOException {
        spectator.refresh();
    }

    private void takeTurn(Cadence.Chore onHeartbeat) throws IOException, InterruptedException {
        Pace.Turn turn = pace.awaitTurn();
        spectator.setPaused(pace.isAtRest());
        if (turn == Pace.Turn.FAST_TICK && !spectator.wantsFrame()) {
            run.simulation().tick();
            return;
        }
        if (turn != Pace.Turn.WAIT) {
            spectator.watchTick();
            onHeartbeat.run();
        }
        spectator.refresh();
    }
}
