package org.wander.learn.graph;

/**
 * What a user tells version P or M.
 *
 * @param error the chance of a wrong graph that may be risked
 * @param firstBound the bound on the diversity to try first
 * @param maxDiversity the bound at which the learner stops doubling and gives up
 */
public record Bounds(double error, int firstBound, int maxDiversity) {}
