package org.wander.gui;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.wander.run.Cadence;
import org.wander.run.Run;
import org.wander.sim.Robot;
import org.wander.store.RunSummary;

/** A run in a window, with MASON's console beside it. The run stays on the thread that calls {@link #toEnd}. */
public final class LiveWindow implements AutoCloseable {
    private static final int CONSOLE_WIDTH = 420;
    private static final int CONSOLE_HEIGHT = 400;
    private static final long IDLE_MILLIS = 50;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final PacedRun paced;
    private final RunConsole console;
    private final JFrame frame;

    /** Opens both windows, with the given time between ticks: none for full speed. */
    public static LiveWindow open(String title, Run run, Duration delay, boolean paused) {
        return Desktop.make(() -> new LiveWindow(title, run, delay, paused));
    }

    private LiveWindow(String title, Run run, Duration delay, boolean paused) {
        Pace pace = new Pace();
        Board board = new Board(Board.LIVE);
        board.offerRobots(run.simulation().robots().stream().map(Robot::name).toList());
        board.addControls(pace::step);
        paced = new PacedRun(run, pace, board);
        console = RunConsole.quietly(pace, paced::stop, this::onClose);
        console.setSize(CONSOLE_WIDTH, CONSOLE_HEIGHT);
        console.setPlaySleep(delay.toMillis());
        frame = Desktop.open(title, board, CONSOLE_WIDTH, this::onClose);
        Desktop.openBeside(frame, console);
        if (paused) {
            console.pressPause();
        } else {
            console.pressPlay();
        }
    }

    /** Runs until every robot has stopped, or the user stops the run or closes a window, and writes the results. */
    public RunSummary toEnd(Cadence.Chore onHeartbeat) throws IOException {
        try {
            return paced.toEnd(onHeartbeat);
        } finally {
            SwingUtilities.invokeLater(console::pressStop);
        }
    }

    /** Shows the finished run until the user closes a window. */
    public void awaitClosing() throws IOException, InterruptedException {
        while (!closed.await(IDLE_MILLIS, TimeUnit.MILLISECONDS)) {
            paced.refresh();
        }
    }

    @Override
    public void close() {
        SwingUtilities.invokeLater(() -> {
            console.dispose();
            frame.dispose();
        });
    }

    private void onClose() {
        paced.stop();
        closed.countDown();
    }
}
