package org.wander.gui.draw;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.wander.model.Model;
import org.wander.sim.Robot;

/**
 * One action, with what the model predicted and what was read, as far as {@link #MAX_SENSORS}.
 *
 * @param predicted empty if the prediction was not noted
 * @param outcome judged on every sensor
 */
public record Tick(long number, String action, List<Swatch> predicted, List<Swatch> read, Outcome outcome) {
    static final int MAX_SENSORS = 40;

    /** How a prediction turned out. */
    public enum Outcome {
        RIGHT,
        WRONG,
        /** The model left some sensor open, and was wrong about none. */
        UNSURE,
        NOT_NOTED
    }

    /** The tick that the robot has just taken, given the model that it had before. */
    public static Tick last(Robot robot, Model before) {
        int[] read = robot.lastReading();
        int[] predicted = new int[read.length];
        before.simulator().step(robot.lastAction(), predicted);
        return of(robot, predicted, outcome(predicted, read));
    }

    /** The tick that the robot took last, with no prediction. */
    public static Tick last(Robot robot) {
        return of(robot, new int[0], Outcome.NOT_NOTED);
    }

    private static Tick of(Robot robot, int[] predicted, Outcome outcome) {
        List<String> values = robot.world().values();
        String action = robot.world().actions().get(robot.lastAction());
        return new Tick(
                robot.ticks(), action, swatches(values, predicted), swatches(values, robot.lastReading()), outcome);
    }

    private static Outcome outcome(int[] predicted, int[] read) {
        if (IntStream.range(0, read.length).anyMatch(s -> predicted[s] != Model.UNKNOWN && predicted[s] != read[s])) {
            return Outcome.WRONG;
        }
        return Arrays.equals(predicted, read) ? Outcome.RIGHT : Outcome.UNSURE;
    }

    private static List<Swatch> swatches(List<String> values, int[] reading) {
        return Arrays.stream(reading)
                .limit(MAX_SENSORS)
                .mapToObj(value -> Swatch.of(values, value))
                .toList();
    }
}
