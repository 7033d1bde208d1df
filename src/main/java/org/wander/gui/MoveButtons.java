package org.wander.gui;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;

/** A button for each action, with what the model predicts for it, by which a student steers a paused robot. */
final class MoveButtons {
    private static final int HEIGHT = 52;

    private final JPanel row = new JPanel(new FlowLayout(FlowLayout.LEFT));
    private final JLabel hint = new JLabel();
    private final List<JButton> buttons = new ArrayList<>();
    private final Queue<Integer> pressed = new ConcurrentLinkedQueue<>();
    private final Runnable step;

    /** A press asks for one step of the run. */
    MoveButtons(Runnable step) {
        this.step = step;
        row.setBackground(Color.WHITE);
        row.add(hint);
        label(List.of());
    }

    JComponent content() {
        JScrollPane pane =
                new JScrollPane(row, JScrollPane.VERTICAL_SCROLLBAR_NEVER, JScrollPane.HORIZONTAL_SCROLLBAR_AS_NEEDED);
        pane.setPreferredSize(new Dimension(0, HEIGHT));
        pane.setBorder(null);
        return pane;
    }

    /** Any thread may call it. */
    void offer(List<String> moves) {
        SwingUtilities.invokeLater(() -> label(moves));
    }

    OptionalInt take() {
        Integer action = pressed.poll();
        return action == null ? OptionalInt.empty() : OptionalInt.of(action);
    }

    private void label(List<String> moves) {
        hint.setText(
                moves.isEmpty()
                        ? "Pause a running robot to take the controls."
                        : "Your move, and what the model predicts:");
        while (buttons.size() < moves.size()) {
            buttons.add(button(buttons.size()));
        }
        for (int action = 0; action < buttons.size(); action++) {
            buttons.get(action).setVisible(action < moves.size());
            buttons.get(action).setText(action < moves.size() ? moves.get(action) : "");
        }
    }

    private JButton button(int action) {
        JButton button = new JButton();
        button.putClientProperty("html.disable", true);
        button.addActionListener(event -> {
            pressed.add(action);
            step.run();
        });
        row.add(button);
        return button;
    }
}
