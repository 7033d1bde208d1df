package org.wander.gui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.wander.run.Cadence;

/** A window on the folder of a run that another process is writing, or has written. */
public final class FolderWindow {
    private static final long POLL_MILLIS = 200;

    private FolderWindow() {}

    /** Follows the folder until the user closes the window. */
    public static void follow(Path folder) throws IOException, InterruptedException {
        CountDownLatch closed = new CountDownLatch(1);
        Board board = Desktop.make(() -> new Board(Board.FOLLOWING));
        Follower follower =
                new Follower(folder, board, names -> SwingUtilities.invokeLater(() -> board.offerRobots(names)));
        // A damaged folder is refused before any window opens.
        follower.refresh();
        JFrame frame = Desktop.make(() -> Desktop.open(folder.toString(), board, 0, closed::countDown));
        Cadence readings = Cadence.every(0);
        try {
            while (!closed.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                readings.whenDue(follower::keepUp);
            }
        } finally {
            SwingUtilities.invokeLater(frame::dispose);
        }
    }
}
