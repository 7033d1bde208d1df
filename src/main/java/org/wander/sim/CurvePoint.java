package org.wander.sim;

/**
 * One point on a robot's learning curve.
 *
 * @param accuracy from 0 to 1
 * @param horizon the mean number of actions ahead that the model predicts before its first miss; NaN where the world
 *     cannot be inspected
 */
public record CurvePoint(String robot, long tick, double accuracy, int modelSize, double horizon) {}
