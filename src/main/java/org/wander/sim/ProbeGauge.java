package org.wander.sim;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.wander.model.Comparison;
import org.wander.model.Model;
import org.wander.model.Simulator;
import org.wander.world.SimulatedWorld;

/** Scores a model against a copy of a simulated world, on a fixed set of random action sequences. */
final class ProbeGauge implements Gauge {
    private static final int PROBES_PER_LENGTH = 10;
    private static final int LONGEST = 512;
    private static final int WALK = 400;

    private final SimulatedWorld world;
    private final long seed;
    private final EdgeGauge edges = new EdgeGauge();

    ProbeGauge(SimulatedWorld world, long seed) {
        this.world = world;
        this.seed = seed;
    }

    @Override
    public boolean isExact(Model model) {
        return world.isFinite() && Comparison.agree(model, world.truth());
    }

    @Override
    public Score score(Model model, boolean exact) {
        Model truth = world.truth();
        Forecasts forecasts = forecasts(exact ? truth : model, truth);
        if (exact) {
            return new Score(1, LONGEST, forecasts);
        }
        int probes = 0;
        int passed = 0;
        int reachOfLongest = 0;
        for (int length = 1; length <= LONGEST; length *= 2) {
            for (int i = 0; i < PROBES_PER_LENGTH; i++) {
                int reach = reach(model, truth, length, new SplitMix64(seed + probes++));
                passed += reach == length ? 1 : 0;
                reachOfLongest += length == LONGEST ? reach : 0;
            }
        }
        return new Score((double) passed / probes, (double) reachOfLongest / PROBES_PER_LENGTH, forecasts);
    }

    @Override
    public EdgeGauge.Edges edges(Model model) {
        return world.isFinite() ? edges.of(model, world.truth()) : EdgeGauge.Edges.NOT_KNOWN;
    }

    /** On one random walk, in which the model is told each reading after it has guessed it. */
    private Forecasts forecasts(Model model, Model truth) {
        Forecasts forecasts = new Forecasts(1);
        Follower follower = new Follower(model);
        Simulator real = truth.simulator();
        UniformRandomProvider walk = new SplitMix64(seed - 1);
        int[] read = new int[truth.sensorCount()];
        for (int step = 0; step < WALK; step++) {
            int action = walk.nextInt(truth.actionCount());
            real.step(action, read);
            forecasts.add(action, follower.guessAndSee(action, read), read);
        }
        return forecasts;
    }

    /** How many of the probe's readings the model predicts before its first miss. */
    private static int reach(Model model, Model truth, int length, UniformRandomProvider probe) {
        Simulator guess = model.simulator();
        Simulator real = truth.simulator();
        int[] predicted = new int[truth.sensorCount()];
        int[] read = new int[truth.sensorCount()];
        for (int step = 0; step < length; step++) {
            int action = probe.nextInt(truth.actionCount());
            guess.step(action, predicted);
            real.step(action, read);
            if (!Arrays.equals(predicted, read)) {
                return step;
            }
        }
        return length;
    }
}
