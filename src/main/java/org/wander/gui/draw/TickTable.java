package org.wander.gui.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import org.wander.report.text.Words;

/** The latest ticks, newest first: each action, with the predicted reading beside the real one. */
public record TickTable(List<String> sensors, List<Tick> ticks) implements Drawing {
    public static final int MAX_ROWS = 16;

    private static final int MAX_NAMED_SENSORS = 4;
    private static final int FEWEST_ROWS = 4;
    private static final double WIDTH = 560;
    private static final double ROW = 32;
    private static final double FONT = 14;

    // Where the columns are.
    private static final double NUMBER_END = 76;
    private static final double ACTION = 88;
    private static final double PREDICTED = 206;
    private static final double READ = 372;
    private static final double OUTCOME = 542;
    private static final double READING_WIDTH = 154;

    private static final Color NEWEST = new Color(0xF3ECFB);
    private static final Color RIGHT = new Color(0x1E9E5A);
    private static final Color WRONG = new Color(0xD02F2F);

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
        double scale = Math.min(width / WIDTH, height / (FEWEST_ROWS * ROW));
        Pen pen = new Pen(graphics).scaled(scale).at(0, ROW / 3);
        pen.text("tick", FONT, Pen.MUTED).upTo(NUMBER_END, 0);
        pen.text("action", FONT, Pen.MUTED).from(ACTION, 0);
        pen.text("predicted", FONT, Pen.MUTED).centred(PREDICTED + READING_WIDTH / 2, 0);
        pen.text("read", FONT, Pen.MUTED).centred(READ + READING_WIDTH / 2, 0);
        int rows = Math.min(ticks.size(), (int) (height / scale / ROW - 0.85));
        for (int row = 0; row < rows; row++) {
            drawRow(pen.at(0, (row + 1) * ROW), ticks.get(row), row == 0);
        }
    }

    private static void drawRow(Pen pen, Tick tick, boolean newest) {
        if (newest) {
            pen.fill(Pen.box(WIDTH / 2, 0, WIDTH, ROW), NEWEST);
        }
        pen.text(Words.number(tick.number()), FONT, Pen.MUTED)
                .within(NUMBER_END)
                .upTo(NUMBER_END, 0);
        Pen.Text action = pen.text(tick.action(), FONT, Pen.INK);
        (newest ? action.bold() : action).within(PREDICTED - ACTION - 4).from(ACTION, 0);
        drawReading(pen.at(PREDICTED, 0), tick.predicted());
        drawReading(pen.at(READ, 0), tick.read());
        Pen sign = pen.at(OUTCOME, 0);
        switch (tick.outcome()) {
            case RIGHT -> {
                sign.line(-7, 1, -2, 6, RIGHT, 3);
                sign.line(-2, 6, 7, -6, RIGHT, 3);
            }
            case WRONG -> {
                sign.line(-6, -6, 6, 6, WRONG, 3);
                sign.line(-6, 6, 6, -6, WRONG, 3);
            }
            case UNSURE -> sign.text("?", FONT + 2, Pen.MUTED).bold().centred(0, 0);
            case NOT_NOTED -> pen.text("not noted", FONT, Pen.MUTED).centred(PREDICTED + READING_WIDTH / 2, 0);
        }
    }

    private static void drawReading(Pen pen, List<Swatch> reading) {
        for (int sensor = 0; sensor < reading.size(); sensor++) {
            double width = READING_WIDTH / reading.size();
            double gap = Math.min(3, width / 6);
            pen.tile(Pen.box((sensor + 0.5) * width, 0, width - gap, ROW - 8), reading.get(sensor));
        }
    }
}
