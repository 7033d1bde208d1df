package org.wander.learn.angluin;

import org.wander.learn.steps.Step;

/** Answers membership queries: what the world reads during some actions, taken from one and the same start. */
@FunctionalInterface
public interface Queries {
    /** The number of each action's whole reading. The array is good until the next query. */
    Step<int[]> ask(int[] actions);
}
