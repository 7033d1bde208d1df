package org.wander.learn.steps;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.wander.learn.Briefing;
import org.wander.learn.Learner;
import org.wander.learn.Stage;
import org.wander.model.Comparison;
import org.wander.scenario.LearnerType;
import org.wander.scenario.PublishedPlugin;
import org.wander.scenario.Settings;
import org.wander.sim.SimulatedTeacher;
import org.wander.world.SimulatedWorld;

/** One learner in one world, with no simulation around them. */
public final class Trial {
    private static final long MAX_MOVES = 500_000_000;

    public final SimulatedWorld world;
    public final Learner learner;
    public long moves;

    public Trial(SimulatedWorld world, long seed, Function<Briefing, Learner> factory) {
        this.world = world;
        this.learner = factory.apply(
                new Briefing(world.actions().size(), world.sensors().size(), random(~seed)));
    }

    /** A published learner by its name in scenarios, with settings as pairs of a name and a value. */
    public static Trial of(String learner, SimulatedWorld world, long seed, String... settings) {
        return new Trial(world, seed, briefing -> create(learner, world, briefing, settings));
    }

    public static Learner create(String learner, SimulatedWorld world, Briefing briefing, String... pairs) {
        Map<String, List<String>> typed = new HashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            typed.put(pairs[i], List.of(pairs[i + 1]));
        }
        Settings settings = new Settings(typed, Map.of(), Path.of("."));
        LearnerType.Factory factory = new PublishedPlugin()
                .learners().stream()
                        .filter(type -> type.name().equals(learner))
                        .findFirst()
                        .orElseThrow()
                        .factory();
        return factory instanceof LearnerType.Assisted assisted
                ? assisted.create(settings, briefing, new SimulatedTeacher(world))
                : ((LearnerType.Unaided) factory).create(settings, briefing);
    }

    public static UniformRandomProvider random(long seed) {
        return RandomSource.SPLIT_MIX_64.create(seed);
    }

    public Trial run() {
        return run(MAX_MOVES);
    }

    /** Runs until the learner stops or has made this many moves in all. */
    public Trial run(long maxMoves) {
        // Locals, as reloading the fields at every tick would show in a benchmark.
        Learner mind = learner;
        SimulatedWorld place = world;
        int[] reading = new int[world.sensors().size()];
        for (; moves < maxMoves && mind.stage() == Stage.LEARNING; moves++) {
            int action = mind.nextAction();
            place.act(action, reading);
            mind.observe(action, reading);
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
