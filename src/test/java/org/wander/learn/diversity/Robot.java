package org.wander.learn.diversity;

import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.wander.learn.Briefing;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.mind.LearningLoop;
import org.wander.learn.testing.Thoroughness;
import org.wander.model.Comparison;
import org.wander.model.Model;
import org.wander.model.Simulator;
import org.wander.world.SimulatedWorld;
import org.wander.world.World;

/** A diversity learner, its trace and a world, with nothing else around them. */
final class Robot {
    /** Takes an action and writes the reading. */
    interface Device {
        void act(int action, int[] reading);
    }

    private static final int MOVES_BETWEEN_CHECKS = 50;

    final LearningLoop learner;
    final Trace trace;
    DiversityLearner diversity;
    private final Device device;
    private final int[] reading;

    Robot(int actions, int sensors, Device device, long seed, Optional<Prior> prior) {
        this.device = device;
        reading = new int[sensors];
        trace = new Trace(actions, sensors);
        learner = new LearningLoop(
                new Briefing(actions, sensors, random(~seed), prior), Thoroughness.NORMAL, (told, shared) -> {
                    diversity = new DiversityLearner(told, shared);
                    return diversity;
                });
    }

    static Robot in(World world, long seed) {
        return new Robot(world.actions().size(), world.sensors().size(), world::act, seed, Optional.empty());
    }

    static Robot in(Simulator world, long seed, Optional<Prior> prior) {
        Model model = world.model();
        return new Robot(model.actionCount(), model.sensorCount(), world::step, seed, prior);
    }

    static UniformRandomProvider random(long seed) {
        return RandomSource.SPLIT_MIX_64.create(seed);
    }

    /** Lets the learner choose until it stops or the trace has this length. */
    Robot run(int maxMoves) {
        while (trace.length() < maxMoves && learner.stage() == Stage.LEARNING) {
            act(learner.nextAction());
        }
        return this;
    }

    /** Whether the model is exact at one of the checks, which go on until the trace has this length. */
    boolean learns(Simulator world, int maxMoves) {
        while (learner.stage() == Stage.LEARNING && trace.length() < maxMoves && !knows(world.model())) {
            run(trace.length() + MOVES_BETWEEN_CHECKS);
        }
        return knows(world.model());
    }

    void act(int action) {
        device.act(action, reading);
        trace.add(action, reading);
        learner.observe(action, reading);
    }

    boolean knows(Model truth) {
        return Comparison.agree(learner.model(), truth);
    }

    boolean convergedOn(World world) {
        return convergedOn(((SimulatedWorld) world).truth());
    }

    boolean convergedOn(Model truth) {
        return learner.stage() == Stage.CONVERGED && knows(truth);
    }

    Optional<Prior> belief() {
        return Optional.of(new Prior(learner.model(), learner.findings()));
    }
}
