package org.wander.learn;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.wander.learn.Briefing.Prior;
import org.wander.model.Model;
import org.wander.model.Simulator;

/**
 * Wanders at random with a finished model, keeping it in step and watching for failed predictions.
 *
 * <p>Without noise, one miss is a surprise. With noise, misses must come faster than the noise explains, which a
 * cumulative sum of log-odds detects (Page's test).
 */
public final class Patrol implements Learner {
    /** Log-odds at which noise alone raises an alarm less than once in 10^10 readings. */
    private static final double ALARM = 24;

    /** The estimate of the noise is rough, so the test asks whether misses come at this many times the rate. */
    private static final double SUSPECT_RATE_FACTOR = 3;

    private static final double MAX_SUSPECT_RATE = 0.9;
    private static final int ACTIONS_PER_LEG = 1024;

    private final Findings findings;
    private final Stage stage;
    private final Simulator simulator;
    private final int actionCount;
    private final int[] predicted;
    private final double oddsOfMiss;
    private final double oddsOfHit;

    private long walk;
    private UniformRandomProvider random;
    private double doubt;

    /** A patrol's own state: how far its random walk has got, and its doubt about the model. */
    public record State(long walk, double doubt) {}

    Patrol(Prior belief, Stage stage, State state) {
        this.findings = belief.findings();
        this.stage = stage;
        this.simulator = belief.model().simulator();
        this.actionCount = belief.model().actionCount();
        this.predicted = new int[belief.model().sensorCount()];
        double noise = findings.noise();
        double suspectRate = Math.min(MAX_SUSPECT_RATE, noise * SUSPECT_RATE_FACTOR);
        this.oddsOfMiss = noise == 0 ? ALARM : StrictMath.log(suspectRate / noise);
        this.oddsOfHit = StrictMath.log((1 - suspectRate) / (1 - noise));
        this.doubt = state.doubt();

        // Each leg of the walk has its own generator, so that one number is enough to pick the walk up again.
        this.walk = state.walk() - Math.floorMod(state.walk(), ACTIONS_PER_LEG);
        this.random = new SplitMix64(walk);
        while (walk != state.walk()) {
            nextAction();
        }
    }

    @Override
    public int nextAction() {
        int action = random.nextInt(actionCount);
        if (++walk % ACTIONS_PER_LEG == 0) {
            random = new SplitMix64(walk);
        }
        return action;
    }

    @Override
    public void observe(int action, int[] reading) {
        simulator.step(action, predicted);
        for (int sensor = 0; sensor < predicted.length; sensor++) {
            if (predicted[sensor] == Model.UNKNOWN) {
                simulator.fillIn(reading);
            } else if (predicted[sensor] != reading[sensor]) {
                doubt += oddsOfMiss;
            } else if (doubt > 0) {
                doubt = Math.max(0, doubt + oddsOfHit);
            }
        }
    }

    /** A stuck learner's model is expected to fail. */
    boolean isSurprised() {
        return doubt >= ALARM && stage == Stage.CONVERGED;
    }

    @Override
    public Model model() {
        return simulator.model();
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public Findings findings() {
        return findings;
    }

    Prior belief() {
        return new Prior(model(), findings);
    }

    State state() {
        return new State(walk, doubt);
    }
}
