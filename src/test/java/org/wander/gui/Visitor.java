package org.wander.gui;

import static org.wander.run.Folders.await;

import java.awt.Window;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.SwingUtilities;
import org.wander.cli.Main;
import sim.display.Console;

/** Runs Wander, and uses its windows as a person would: two steps, full speed up to tick 40, and close. */
final class Visitor {
    private static final int PLAY = 0;
    private static final int PAUSE = 1;

    private Visitor() {}

    public static void main(String[] arguments) throws Exception {
        new Thread(() -> Main.main(arguments)).start();
        await(() -> Desktop.make(() -> console().isPresent()));
        RunConsole console = console().orElseThrow();

        press(console, PLAY);
        press(console, PLAY);
        System.out.println(
                "stepped to " + console.getSimulation().state.schedule.getSteps());
        SwingUtilities.invokeAndWait(() -> {
            console.setPlaySleep(0);
            console.setWhenShouldPause(40);
        });
        press(console, PAUSE);
        await(() -> Desktop.make(() -> console.getPlayState() == Console.PS_PAUSED));
        SwingUtilities.invokeLater(() -> console.dispatchEvent(new WindowEvent(console, WindowEvent.WINDOW_CLOSING)));
    }

    private static Optional<RunConsole> console() {
        return Stream.of(Window.getWindows())
                .filter(window -> window instanceof RunConsole && window.isVisible())
                .map(RunConsole.class::cast)
                .findFirst();
    }

    private static void press(RunConsole console, int button) throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            List<JButton> buttons = RunConsole.descendants(console.getContentPane(), JButton.class)
                    .toList();
            buttons.get(button).doClick();
        });
    }
}
