package org.wander.gui.worlds;

import java.awt.Color;
import java.awt.geom.Arc2D;
import java.util.List;
import java.util.stream.IntStream;
import org.wander.gui.draw.Pen;
import org.wander.gui.draw.Sketch;
import org.wander.gui.draw.Swatch;
import org.wander.world.locks.CombinationLock;

/** A padlock over the variables that follow the combination, each with the action that turns it on. */
record CombinationLockSketch(List<Pin> pins, int size, boolean open) implements Sketch {
    private static final int MAX_PINS = 20;
    private static final Color BRASS = new Color(0xE0B040);
    private static final Color STEEL = new Color(0x9AA3AE);

    /** A variable; the first and the last have no key. */
    record Pin(String name, Swatch value, String key) {}

    static CombinationLockSketch of(CombinationLock lock) {
        int[] variables = lock.variables();
        int[] combination = lock.combination();
        int reached = IntStream.range(0, variables.length)
                .filter(variable -> variables[variable] == CombinationLock.ON)
                .max()
                .orElse(0);
        int first = Math.max(0, Math.min(reached / MAX_PINS * MAX_PINS, variables.length - MAX_PINS));
        List<Pin> pins = IntStream.range(first, Math.min(variables.length, first + MAX_PINS))
                .mapToObj(i -> new Pin(
                        lock.sensors().get(i),
                        Swatch.of(lock.values(), variables[i]),
                        i == 0 || i > combination.length ? "" : lock.actions().get(combination[i - 1])))
                .toList();
        return new CombinationLockSketch(pins, variables.length, lock.isOpen());
    }

    @Override
    public String caption() {
        return (pins.size() < size ? pins.size() + " of the variables. " : "")
                + "The robot sees every variable, but not the combination beneath.";
    }

    @Override
    public void sketch(Pen pen) {
        drawPadlock(pen.at(0, -50));
        double pitch = (WIDTH - 30) / pins.size();
        double width = Math.min(56, pitch - 4);
        for (int i = 0; i < pins.size(); i++) {
            Pin pin = pins.get(i);
            Pen place = pen.at((i - (pins.size() - 1) / 2.0) * pitch, 80);
            place.text(pin.name(), 13, Pen.MUTED).within(pitch - 2).centred(0, -30);
            place.tile(Pen.box(0, 0, width, 34), pin.value());
            place.turned(0.25).text(pin.key(), 15, Pen.INK).from(42, 0);
        }
        pen.mark(Pen.box(0, 70, WIDTH - 8, 80));
    }

    private void drawPadlock(Pen pen) {
        Pen shackle = pen.at(0, open ? -100 : -72);
        shackle.stroke(new Arc2D.Double(-36, -36, 72, 72, 0, 180, Arc2D.OPEN), STEEL, 16);
        shackle.line(-36, 0, -36, 70, STEEL, 16);
        shackle.line(36, 0, 36, 30, STEEL, 16);
        pen.fill(Pen.box(0, 4, 128, 100), BRASS);
        pen.fill(Pen.disc(0, -6, 12), Props.CASING);
        pen.fill(Pen.polygon(-4, -2, 4, -2, 8, 28, -8, 28), Props.CASING);
    }
}
