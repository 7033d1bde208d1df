package org.wander.gui;

import java.awt.AWTError;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.wander.model.InputException;
import org.wander.report.chart.Png;

/** The display, and the placing of windows on it. */
public final class Desktop {
    private static final Dimension LARGEST = new Dimension(1440, 900);
    private static final Dimension SMALLEST = new Dimension(760, 520);

    private Desktop() {}

    /**
     * Checks that windows can be opened.
     *
     * @param instead what the user can do if they cannot
     */
    public static void require(String instead) {
        try {
            usableArea();
        } catch (HeadlessException | AWTError | LinkageError e) {
            throw new InputException("there is no display to open a window on. " + instead, e);
        }
        Png.obstacle().ifPresent(obstacle -> {
            throw new InputException(obstacle);
        });
        System.setProperty("swing.boldMetal", "false");
    }

    /** Opens a window at the screen's top left, leaving some room on its right if the screen is wide enough. */
    static JFrame open(String title, Board board, int roomBeside, Runnable onClose) {
        Rectangle screen = usableArea();
        JFrame frame = new JFrame(title + " - Wander");
        frame.setContentPane(board.content());
        frame.setMinimumSize(SMALLEST);
        frame.setBounds(
                screen.x,
                screen.y,
                Math.min(LARGEST.width, screen.width - roomBeside),
                Math.min(LARGEST.height, screen.height));
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                onClose.run();
            }
        });
        frame.setVisible(true);
        return frame;
    }

    /** Opens a second window on the right of the first, or over its edge on a small screen. */
    static void openBeside(JFrame first, JFrame second) {
        Rectangle screen = usableArea();
        int left = Math.min(first.getX() + first.getWidth(), screen.x + screen.width - second.getWidth());
        second.setLocation(left, first.getY());
        second.setVisible(true);
    }

    /** Makes something on Swing's thread, and waits for it. */
    static <T> T make(Supplier<T> maker) {
        return CompletableFuture.supplyAsync(maker, SwingUtilities::invokeLater).join();
    }

    private static Rectangle usableArea() {
        return GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    }
}
