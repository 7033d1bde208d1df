package org.wander.sim;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a robot has done in reaching its goal.
 *
 * @param goal the readings, in words
 * @param kept every early visit, and a sample of the later ones
 */
public record Visits(String goal, long count, List<Visit> kept) {
    /** A random walker is followed no further than this. */
    public static final int LONGEST_WALK = 10_000;

    /**
     * One arrival at the goal, with two yardsticks from the state in which the robot set out. They are null where the world
     * cannot be inspected.
     *
     * @param number counts from 1
     * @param moves all that it made since it set out, exploring included
     * @param walker the median moves of a random walker
     */
    public record Visit(
            long number,
            long tick,
            long moves,
            @Nullable Long shortest,
            @Nullable Long walker) {}
}
