package org.wander.learn.steps;

import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.wander.learn.Briefing;
import org.wander.learn.Learner;
import org.wander.learn.Stage;
import org.wander.model.Comparison;
import org.wander.world.SimulatedWorld;

/** One learner in one world, with no simulation around them. */
public final class Trial {
    private static final long MAX_MOVES = 500_000_000;

    public final SimulatedWorld world;
    public final Learner learner;
    private final int[] reading;
    public long moves;

    public Trial(SimulatedWorld world, long seed, Function<Briefing, Learner> factory) {
        this.world = world;
        this.reading = new int[world.sensors().size()];
        this.learner = factory.apply(new Briefing(world.actions().size(), reading.length, random(~seed)));
    }

    public static UniformRandomProvider random(long seed) {
        return RandomSource.SPLIT_MIX_64.create(seed);
    }

    public Trial run() {
        return run(MAX_MOVES);
    }

    /** Runs until the learner stops or has made this many moves in all. */
    public Trial run(long maxMoves) {
        for (; moves < maxMoves && learner.stage() == Stage.LEARNING; moves++) {
            int action = learner.nextAction();
            world.act(action, reading);
            learner.observe(action, reading);
        }
        return this;
    }

    public boolean isExact() {
        return Comparison.agree(learner.model(), world.truth());
    }

    public boolean convergedExactly() {
        return learner.stage() == Stage.CONVERGED && isExact();
    }

    public long count(String name) {
        return learner.findings().counts().get(name);
    }
}
