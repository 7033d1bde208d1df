package org.wander.gui.worlds;

import java.awt.Color;
import java.util.List;
import org.wander.gui.draw.Pen;
import org.wander.gui.draw.Sketch;
import org.wander.gui.draw.Swatch;
import org.wander.gui.draw.Tick;
import org.wander.model.Model;
import org.wander.sim.Robot;

/**
 * A world that nobody can look into, such as an external program: a display for each sensor, and a button for each
 * action.
 *
 * @param reading empty before the first action
 */
record DeviceSketch(List<String> actions, int pressed, List<String> sensors, List<Swatch> reading) implements Sketch {
    private static final int MAX_DISPLAYS = 4;
    private static final int BUTTON_COLUMNS = 4;
    private static final int MAX_BUTTONS = 5 * BUTTON_COLUMNS;
    private static final double PANEL_WIDTH = 520;
    private static final double BUTTON_PITCH = 42;
    private static final double DISPLAY_HEIGHT = 150;

    static DeviceSketch of(Robot robot) {
        return new DeviceSketch(
                robot.world().actions(),
                robot.lastAction(),
                robot.world().sensors(),
                robot.lastAction() == Model.UNKNOWN
                        ? List.of()
                        : Tick.last(robot).read());
    }

    @Override
    public String caption() {
        return "Nothing inside this world can be seen: only its actions and its sensors.";
    }

    @Override
    public void sketch(Pen stage) {
        int buttons = Math.min(actions.size(), MAX_BUTTONS);
        int rows = (buttons - 1) / BUTTON_COLUMNS + 1;
        double height = DISPLAY_HEIGHT + rows * BUTTON_PITCH + 16;
        stage.fill(Pen.box(0, 0, PANEL_WIDTH + 40, height), Props.CASING);
        Pen pen = stage.at(-PANEL_WIDTH / 2, -height / 2);
        drawDisplays(pen);
        // With too many actions for the panel, it shows the page that holds the last one.
        int first = Math.max(0, pressed) / MAX_BUTTONS * MAX_BUTTONS;
        double pitch = PANEL_WIDTH / Math.min(buttons, BUTTON_COLUMNS);
        for (int i = 0; i < Math.min(buttons, actions.size() - first); i++) {
            int row = i / BUTTON_COLUMNS;
            double x = (i % BUTTON_COLUMNS + 0.5) * pitch;
            double y = DISPLAY_HEIGHT + (row + 0.5) * BUTTON_PITCH;
            Props.button(
                    pen, Pen.box(x, y, pitch - 10, BUTTON_PITCH - 8), actions.get(first + i), first + i == pressed);
        }
    }

    private void drawDisplays(Pen pen) {
        int displays = Math.min(sensors.size(), MAX_DISPLAYS);
        double pitch = PANEL_WIDTH / displays;
        for (int sensor = 0; sensor < displays; sensor++) {
            double x = (sensor + 0.5) * pitch;
            pen.text(sensors.get(sensor), 16, Color.WHITE).within(pitch - 16).centred(x, 36);
            Swatch value = reading.isEmpty() ? new Swatch("", Pen.MUTED) : reading.get(sensor);
            pen.tile(Pen.box(x, 86, pitch - 18, 52), value);
            pen.mark(Pen.box(x, 86, pitch - 18, 52));
        }
    }
}
