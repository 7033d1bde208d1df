package org.wander.learn.portfolio;

import java.util.function.IntSupplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Trace;
import org.wander.learn.steps.Trial;
import org.wander.world.SimulatedWorld;

/** A world and the trace of all that has been done in it. */
final class Walk {
    final SimulatedWorld world;
    final Trace trace;
    final UniformRandomProvider random;

    Walk(SimulatedWorld world, long seed) {
        this.world = world;
        this.trace = new Trace(world.actions().size(), world.sensors().size());
        this.random = Trial.random(~seed);
    }

    void take(int action) {
        int[] reading = new int[trace.sensorCount()];
        world.act(action, reading);
        trace.add(action, reading);
    }

    /** Takes random actions, and gives the number of each one's tick. */
    IntSupplier atRandom() {
        return () -> {
            take(random.nextInt(trace.actionCount()));
            return trace.length() - 1;
        };
    }
}
