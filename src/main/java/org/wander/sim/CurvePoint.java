package org.wander.sim;

import org.jspecify.annotations.Nullable;

/**
 * One point on a robot's learning curve.
 *
 * @param accuracy from 0 to 1
 * @param horizon the mean number of actions ahead that the model predicts before its first miss; NaN where the world
 *     cannot be inspected
 * @param nextReading the share of single sensor values that are foretold one action ahead; NaN if it was not measured
 * @param chance the same share for a guess from the action alone
 * @param rightEdges the share of the world's transitions or edges that the model has right; NaN if that cannot be known
 */
public record CurvePoint(
        String robot,
        long tick,
        double accuracy,
        int modelSize,
        double horizon,
        double nextReading,
        double chance,
        double rightEdges,
        @Nullable Phase phase) {
    public CurvePoint(String robot, long tick, double accuracy, int modelSize, double horizon) {
        this(robot, tick, accuracy, modelSize, horizon, Double.NaN, Double.NaN, Double.NaN, null);
    }

    public CurvePoint withForecasts(double nextReading, double chance) {
        return new CurvePoint(robot, tick, accuracy, modelSize, horizon, nextReading, chance, rightEdges, phase);
    }

    public CurvePoint withRightEdges(double share) {
        return new CurvePoint(robot, tick, accuracy, modelSize, horizon, nextReading, chance, share, phase);
    }
}
