package org.wander.gui.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import org.wander.text.Words;
import org.wander.world.World;

/** The latest ticks, newest first: each action, with the predicted reading beside the real one. */
public record TickTable(List<String> sensors, List<Tick> ticks, double actionWidth, double readingWidth)
        implements Drawing {
    public static final int MAX_ROWS = 16;

    private static final int MAX_NAMED_SENSORS = 4;
    private static final int FEWEST_ROWS = 4;
    private static final double ROW = 32;
    private static final double FONT = 14;
    private static final double LETTER_WIDTH = 7;
    private static final double NUMBER_WIDTH = 76;
    private static final double OUTCOME_WIDTH = 28;
    private static final double GAP = 12;

    private static final Color NEWEST = new Color(0xF3ECFB);
    private static final Color RIGHT = new Color(0x1E9E5A);

    /** The columns suit all of the world's names, so they keep still from tick to tick. */
    public static TickTable of(World world, List<Tick> ticks) {
        int sensors = world.sensors().size();
        double reading = sensors > MAX_NAMED_SENSORS ? 0 : sensors * widest(world.values());
        return new TickTable(
                world.sensors(), ticks, Math.clamp(widest(world.actions()), 110, 180), Math.clamp(reading, 154, 270));
    }

    private static double widest(List<String> names) {
        return LETTER_WIDTH * names.stream().mapToInt(String::length).max().orElse(0);
    }

    @Override
    public String caption() {
        if (sensors.size() <= MAX_NAMED_SENSORS) {
            return (sensors.size() == 1 ? "Sensor: " : "Sensors: ") + String.join(", ", sensors);
        }
        String shown = sensors.size() > Tick.MAX_SENSORS ? "The first " + Tick.MAX_SENSORS + " of " : "";
        return shown + Words.count(sensors.size(), "sensor") + ", from left to right";
    }

    @Override
    public void draw(Graphics2D graphics, int width, int height) {
        double scale = Math.min(width / width(), height / (FEWEST_ROWS * ROW));
        Pen pen = new Pen(graphics).scaled(scale).at(0, ROW / 3);
        pen.text("tick", FONT, Pen.MUTED).upTo(NUMBER_WIDTH, 0);
        pen.text("action", FONT, Pen.MUTED).from(NUMBER_WIDTH + GAP, 0);
        pen.text("predicted", FONT, Pen.MUTED).centred(predictedCentre(), 0);
        pen.text("read", FONT, Pen.MUTED).centred(readCentre(), 0);
        int rows = Math.min(ticks.size(), (int) (height / scale / ROW + 1.0 / 6) - 1);
        for (int row = 0; row < rows; row++) {
            drawRow(pen.at(0, (row + 1) * ROW), ticks.get(row), row == 0);
        }
    }

    private double predictedCentre() {
        return NUMBER_WIDTH + GAP + actionWidth + GAP + readingWidth / 2;
    }

    private double readCentre() {
        return predictedCentre() + GAP + readingWidth;
    }

    private double width() {
        return readCentre() + readingWidth / 2 + OUTCOME_WIDTH;
    }

    private void drawRow(Pen pen, Tick tick, boolean newest) {
        if (newest) {
            pen.fill(Pen.box(width() / 2, 0, width(), ROW), NEWEST);
        }
        pen.text(Words.number(tick.number()), FONT, Pen.MUTED)
                .within(NUMBER_WIDTH)
                .upTo(NUMBER_WIDTH, 0);
        Pen.Text action = pen.text(tick.action(), FONT, Pen.INK);
        (newest ? action.bold() : action).within(actionWidth).from(NUMBER_WIDTH + GAP, 0);
        drawReading(pen.at(predictedCentre(), 0), tick.predicted());
        drawReading(pen.at(readCentre(), 0), tick.read());
        Pen sign = pen.at(width() - OUTCOME_WIDTH / 2, 0);
        switch (tick.outcome()) {
            case RIGHT -> {
                sign.line(-7, 1, -2, 6, RIGHT, 3);
                sign.line(-2, 6, 7, -6, RIGHT, 3);
            }
            case WRONG -> sign.cross(0, 0, 6);
            case UNSURE -> sign.text("?", FONT + 2, Pen.MUTED).bold().centred(0, 0);
            case NOT_NOTED -> pen.text("not noted", FONT, Pen.MUTED).centred(predictedCentre(), 0);
        }
    }

    private void drawReading(Pen pen, List<Swatch> reading) {
        for (int sensor = 0; sensor < reading.size(); sensor++) {
            double pitch = readingWidth / reading.size();
            double x = (sensor + 0.5) * pitch - readingWidth / 2;
            pen.tile(Pen.box(x, 0, pitch - Math.min(3, pitch / 6), ROW - 8), reading.get(sensor));
        }
    }
}
