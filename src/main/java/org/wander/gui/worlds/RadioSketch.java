package org.wander.gui.worlds;

import java.awt.Color;
import java.awt.Shape;
import java.util.List;
import org.wander.gui.draw.Pen;
import org.wander.gui.draw.Sketch;
import org.wander.gui.draw.Swatch;
import org.wander.world.CarRadio;
import org.wander.world.SwitchedRadio;

/**
 * The car radio, with the button that was pressed last.
 *
 * @param presets the station that each numbered button is set to
 */
record RadioSketch(int station, List<Integer> presets, Power power, String pressed) implements Sketch {
    private static final Color DIAL = new Color(0x14181D);
    private static final Color NEEDLE = new Color(0xFF5A3C);
    private static final Color LAMP = new Color(0x5BE38B);
    private static final double STATION_PITCH = 112;
    private static final double BUTTON_HEIGHT = 34;

    enum Power {
        NO_SWITCH,
        ON,
        OFF
    }

    static RadioSketch of(CarRadio radio, String pressed) {
        return new RadioSketch(radio.station(), List.of(radio.preset(1), radio.preset(2)), Power.NO_SWITCH, pressed);
    }

    static RadioSketch of(SwitchedRadio radio, String pressed) {
        Power power = radio.isOn() ? Power.ON : Power.OFF;
        return new RadioSketch(radio.station(), List.of(radio.preset(1), radio.preset(2)), power, pressed);
    }

    @Override
    public String caption() {
        return "The robot only hears the speaker. It sees neither the dial nor the presets.";
    }

    @Override
    public void sketch(Pen pen) {
        pen.line(200, -130, 262, -190, Pen.MUTED, 4);
        pen.fill(Pen.disc(262, -190, 6), Pen.MUTED);
        pen.fill(Pen.box(0, 15, 584, 300), Props.CASING);
        drawSpeaker(pen.at(-188, -15));
        drawDial(pen.at(92, -72));
        drawButton(pen, 4, 0, 168, "seek-left");
        drawButton(pen, 180, 0, 168, "seek-right");
        for (int preset = 1; preset <= presets.size(); preset++) {
            double y = 12 + 52 * preset;
            drawButton(pen, -32, y, 96, "play-" + preset);
            drawButton(pen, 72, y, 96, "set-" + preset);
            pen.tile(Pen.box(198, y, 132, BUTTON_HEIGHT - 4), Swatch.of(CarRadio.STATIONS, presets.get(preset - 1)));
        }
        if (power != Power.NO_SWITCH) {
            drawButton(pen, -176, 116, 96, "power");
            pen.fill(Pen.disc(-244, 116, 8), power == Power.ON ? LAMP : DIAL);
        }
    }

    private void drawSpeaker(Pen pen) {
        Shape cone = Pen.disc(0, 0, 84);
        pen.fill(cone, DIAL);
        for (int radius = 30; radius < 84; radius += 14) {
            pen.stroke(Pen.disc(0, 0, radius), Props.CASING, 4);
        }
        pen.mark(cone);
        Swatch sound = power == Power.OFF ? new Swatch("silence", Pen.FAINT) : Swatch.of(CarRadio.STATIONS, station);
        pen.tile(Pen.box(0, 0, 122, 42), sound);
    }

    private void drawDial(Pen pen) {
        Color light = power == Power.OFF ? Pen.MUTED : Color.WHITE;
        pen.fill(Pen.box(0, 0, 344, 84), DIAL);
        for (int notch = -11; notch <= 11; notch++) {
            double x = notch * STATION_PITCH / 8;
            pen.line(x, notch % 8 == 0 ? 6 : 18, x, 30, light, 1.5);
        }
        for (int i = 0; i < CarRadio.STATIONS.size(); i++) {
            pen.text(CarRadio.STATIONS.get(i), 18, light).centred((i - 1) * STATION_PITCH, -22);
        }
        double needle = (station - 1) * STATION_PITCH;
        pen.line(needle, -4, needle, 34, NEEDLE, 6);
    }

    private void drawButton(Pen pen, double x, double y, double width, String action) {
        Props.button(pen, Pen.box(x, y, width, BUTTON_HEIGHT), action, action.equals(pressed));
    }
}
