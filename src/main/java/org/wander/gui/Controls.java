package org.wander.gui;

import javax.swing.SwingUtilities;
import sim.display.Console;
import sim.display.GUIState;
import sim.engine.Schedule;
import sim.engine.SimState;

/**
 * What MASON's console drives. The console locks, restarts and clears the model that it is given, which a run with no
 * reset cannot allow. So it gets a stand-in that shows the run's clock, and its steps set the run's {@link Pace}.
 */
public final class Controls extends GUIState {
    private final Pace pace;

    Controls(Pace pace) {
        super(new SimState(0));
        this.pace = pace;
        state.schedule = new Clock(pace);
    }

    /** The console's title, which MASON finds by reflection. */
    public static String getName() {
        return "Wander console";
    }

    /** The console's help, which MASON finds by reflection. */
    public static Object getInfo() {
        return """
                <html><body style='font-family: sans-serif; font-size: 12pt; margin: 0 8px'>
                <p><b>Pause</b> holds the run, and turns <b>play</b> into a single step. Press it again to go on.
                <p><b>Delay</b> sets the pace. At 0 the run goes at full speed.
                <p><b>Stop</b>, or closing a window, saves the run. <tt>wander resume</tt> goes on from there.
                <p><b>Double-click</b> a picture to fill the window with it, and again to go back.
                """;
    }

    @Override
    public boolean step() {
        if (SwingUtilities.isEventDispatchThread()) {
            pace.step();
            return true;
        }
        Console console = (Console) controller;
        long wanted = console.getPlaySleep() == 0 ? Long.MAX_VALUE : pace.tick() + 1;
        try {
            pace.playTo(Math.min(wanted, console.getWhenShouldPause()));
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        return true;
    }

    private static final class Clock extends Schedule {
        private static final long serialVersionUID = 1L;

        private final transient Pace pace;

        Clock(Pace pace) {
            this.pace = pace;
        }

        @Override
        public long getSteps() {
            return pace.tick();
        }

        @Override
        public double getTime() {
            return (double) pace.tick();
        }
    }
}
