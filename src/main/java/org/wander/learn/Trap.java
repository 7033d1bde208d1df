package org.wander.learn;

/**
 * The point past which a robot never saw again what it had seen before.
 *
 * @param ticksSince the ticks that came after the last one which the rest of the run cannot account for
 * @param action the action of that tick, or UNKNOWN if the answer never varied at all
 */
public record Trap(long ticksSince, int action) {}
