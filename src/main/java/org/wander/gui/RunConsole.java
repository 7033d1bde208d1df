package org.wander.gui;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.GridBagLayout;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import sim.display.Console;
import sim.engine.Schedule;
import sim.util.gui.LabelledList;

/** MASON's console, less what has no meaning for a run: restarting, seeds, inspectors and serialized checkpoints. */
final class RunConsole extends Console {
    private static final long serialVersionUID = 1L;

    private static final int MARGIN = 8;
    private static final Logger PREFERENCES_LOG = Logger.getLogger("java.util.prefs");
    private static final List<String> KEPT_SETTINGS =
            List.of("Delay (Sec/Step)", "Steps per Step-Button", "Automatically Pause at Step");

    private final transient Pace pace;
    private final transient Runnable onStop;
    private final transient Runnable onClose;

    /** MASON complains that its demonstration models are missing, and Java logs the making of a preferences folder. */
    static RunConsole quietly(Pace pace, Runnable onStop, Runnable onClose) {
        PREFERENCES_LOG.setLevel(Level.SEVERE);
        PrintStream err = System.err;
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        try {
            return new RunConsole(pace, onStop, onClose);
        } finally {
            System.setErr(err);
        }
    }

    private RunConsole(Pace pace, Runnable onStop, Runnable onClose) {
        super(new Controls(pace));
        this.pace = pace;
        this.onStop = onStop;
        this.onClose = onClose;
        setJMenuBar(null);
        keepSettingsAndHelp();
        // The user's MASON preferences may have set these, and their fields are gone.
        setShouldRepeat(false);
        setWhenShouldEnd(Long.MAX_VALUE);
        setWhenShouldEndTime(Schedule.AFTER_SIMULATION);
        setWhenShouldPauseTime(Schedule.AFTER_SIMULATION);
    }

    @Override
    public synchronized void pressPause() {
        pace.setPaused(getPlayState() != PS_PAUSED);
        super.pressPause();
    }

    /** Stopping is final, so the buttons go grey. */
    @Override
    public synchronized void pressStop() {
        onStop.run();
        super.pressStop();
        descendants(getContentPane(), JButton.class).forEach(button -> button.setEnabled(false));
    }

    /** MASON's own would exit before the run is saved. */
    @Override
    public void doClose() {
        onClose.run();
    }

    private void keepSettingsAndHelp() {
        JTabbedPane tabs = getTabPane();
        Component help = tabs.getComponentAt(tabs.indexOfTab("About"));
        LabelledList settings =
                descendants(tabs, LabelledList.class).findFirst().orElseThrow();
        hideOtherRows(settings);
        JPanel both = new JPanel(new BorderLayout(0, MARGIN));
        both.setBorder(BorderFactory.createEmptyBorder(MARGIN, MARGIN, 0, MARGIN));
        both.add(settings, BorderLayout.NORTH);
        both.add(help, BorderLayout.CENTER);
        getContentPane().remove(tabs);
        getContentPane().add(both, BorderLayout.CENTER);
    }

    private static void hideOtherRows(LabelledList settings) {
        List<JLabel> kept = descendants(settings, JLabel.class)
                .filter(label ->
                        KEPT_SETTINGS.contains(String.valueOf(label.getText()).strip()))
                .toList();
        Container grid = kept.getFirst().getParent();
        GridBagLayout layout = (GridBagLayout) grid.getLayout();
        Set<Integer> rows =
                kept.stream().map(label -> layout.getConstraints(label).gridy).collect(Collectors.toSet());
        for (Component part : grid.getComponents()) {
            part.setVisible(rows.contains(layout.getConstraints(part).gridy));
        }
    }

    static <T> Stream<T> descendants(Component root, Class<T> type) {
        Stream<T> below = root instanceof Container parent
                ? Arrays.stream(parent.getComponents()).flatMap(child -> descendants(child, type))
                : Stream.empty();
        return type.isInstance(root) ? Stream.concat(Stream.of(type.cast(root)), below) : below;
    }
}
