package org.wander.learn.mind;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Findings;
import org.wander.learn.Learner;
import org.wander.learn.Stage;
import org.wander.learn.testing.Rounds;
import org.wander.model.Costs;
import org.wander.model.Model;
import org.wander.model.Simulator;

/**
 * Makes the tester's {@link Rounds} with a finished model, keeping it in step and watching for failed predictions.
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
    private final Findings findings;
    private final Stage stage;
    private final Simulator simulator;
    private final Rounds rounds;
    private final int[] predicted;
    private final double oddsOfMiss;
    private final double oddsOfHit;

    private long walk;
    private int[] test;
    private int done;
    private double doubt;

    /**
     * A patrol's own state.
     *
     * @param walk the seed of the next test
     * @param test the actions that remain of this one
     */
    public record State(long walk, double doubt, IntList test) {
        static State first(long walk) {
            return new State(walk, 0, IntList.of());
        }
    }

    Patrol(Model model, Findings findings, Stage stage, State state, Costs costs) {
        this.findings = findings;
        this.stage = stage;
        this.simulator = model.simulator();
        this.rounds = new Rounds(model, costs);
        this.predicted = new int[model.sensorCount()];
        double noise = findings.noise();
        double suspectRate = Math.min(MAX_SUSPECT_RATE, noise * SUSPECT_RATE_FACTOR);
        this.oddsOfMiss = noise == 0 ? ALARM : StrictMath.log(suspectRate / noise);
        this.oddsOfHit = StrictMath.log((1 - suspectRate) / (1 - noise));
        this.doubt = state.doubt();

        this.walk = state.walk();
        this.test = state.test().toIntArray();
    }

    @Override
    public int nextAction() {
        if (done == test.length) {
            UniformRandomProvider random = new SplitMix64(walk++);
            test = (stage == Stage.STUCK ? rounds.wander(random) : rounds.next(model(), random)).toIntArray();
            done = 0;
        }
        return test[done++];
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
        return doubt >= ALARM && stage != Stage.STUCK;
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

    @Override
    public String activity() {
        return stage == Stage.STUCK
                ? "Wandering, as it has given up learning."
                : "Patrolling, to notice if the world changes.";
    }

    Prior belief() {
        return new Prior(model(), findings, stage != Stage.STUCK, false);
    }

    State state() {
        return new State(walk, doubt, IntList.of(Arrays.copyOfRange(test, done, test.length)));
    }
}
