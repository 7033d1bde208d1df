package org.wander.learn.states;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.wander.learn.Briefing;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.mind.LearningLoop;
import org.wander.learn.testing.Thoroughness;
import org.wander.model.Comparison;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Simulator;

/** A learner in a world that is given as a model, with faults if wanted. */
final class Expedition {
    final LearningLoop learner;
    final Trace trace;
    final UniformRandomProvider chance;
    private final int[] reading;
    private Simulator world;
    private double noise;
    private int valueCount;
    private double slips;
    private double jumps;
    private int jumpTarget;

    Expedition(Model truth, long seed) {
        this(truth, seed, Optional.empty());
    }

    Expedition(Model truth, long seed, Optional<Briefing.Prior> prior) {
        world = truth.simulator();
        reading = new int[truth.sensorCount()];
        chance = random(~seed);
        trace = new Trace(truth.actionCount(), truth.sensorCount());
        Briefing briefing = new Briefing(truth.actionCount(), truth.sensorCount(), random(seed), prior);
        learner = new LearningLoop(briefing, Thoroughness.NORMAL, StateLearner::new);
    }

    static UniformRandomProvider random(long seed) {
        return RandomSource.XO_RO_SHI_RO_128_PP.create(seed);
    }

    Expedition withNoise(double rate, int values) {
        noise = rate;
        valueCount = values;
        return this;
    }

    Expedition withSlips(double rate) {
        slips = rate;
        return this;
    }

    Expedition withJumpsTo(int state, double rate) {
        jumpTarget = state;
        jumps = rate;
        return this;
    }

    /** Lets the learner choose until it stops or the trace has grown to the limit. */
    Expedition run(int limit) {
        while (learner.stage() == Stage.LEARNING && trace.length() < limit) {
            act(learner.nextAction());
        }
        return this;
    }

    void act(int action) {
        if (jumps > 0 && chance.nextDouble() < jumps) {
            world = truth().withCurrent(jumpTarget).simulator();
        }
        if (trace.length() == 0 || chance.nextDouble() >= slips) {
            world.step(action, reading);
        }
        int[] sensed = reading.clone();
        for (int sensor = 0; sensor < sensed.length; sensor++) {
            if (chance.nextDouble() < noise) {
                sensed[sensor] = (sensed[sensor] + chance.nextInt(1, valueCount)) % valueCount;
            }
        }
        trace.add(action, sensed);
        learner.observe(action, sensed);
    }

    void jumpTo(Model truth) {
        world = truth.simulator();
        learner.loseTrack();
    }

    /** Puts another machine in the world's place, in the same state and without a word to the learner. */
    Expedition changeTo(MealyMachine machine) {
        world = machine.withCurrent(truth().current()).simulator();
        return this;
    }

    /** Takes random actions, as a patrol does, until one reads otherwise than it would in the given machine. */
    Expedition wanderUntilUnlike(MealyMachine expected) {
        Simulator predictor = expected.withCurrent(truth().current()).simulator();
        int[] predicted = new int[reading.length];
        do {
            int action = chance.nextInt(expected.actionCount());
            act(action);
            predictor.step(action, predicted);
        } while (Arrays.equals(predicted, reading));
        return this;
    }

    Expedition wander(int ticks) {
        chance.ints(ticks, 0, trace.actionCount()).forEach(this::act);
        return this;
    }

    Expedition runFor(int moves) {
        return run(trace.length() + moves);
    }

    void assertLearned() {
        assertThat(learner.stage()).isEqualTo(Stage.CONVERGED);
        assertThat(isExact()).isTrue();
    }

    MealyMachine truth() {
        return (MealyMachine) world.model();
    }

    boolean isExact() {
        return Comparison.agree(learner.model(), world.model());
    }
}
