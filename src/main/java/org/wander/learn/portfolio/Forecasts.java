package org.wander.learn.portfolio;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Bits;
import org.wander.learn.Trace;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Simulator;

/**
 * How well one learner has predicted recent readings before it saw them, as bits saved over the {@link Baseline}. The
 * measure is the same for either representation, and a model that merely memorises the trace gains nothing by it.
 */
final class Forecasts {
    /** The chances of following the prediction rather than the baseline. The one that did best counts. */
    private static final double[] TRUSTS = {0.3, 0.6, 0.85, 0.98};

    /** Old ticks fade over this share of the trace, plus a few ticks. */
    private static final double MEMORY_SHARE = 0.25;

    private static final int MEMORY_TICKS = 30;

    /** Fetching a model costs a copy of it, so a large one is run on for a tick per this many transitions. */
    private static final int TRANSITIONS_PER_TICK = 20;

    private final Trace trace;
    private final int fetchesPerTrace;
    private final int[] reading;
    private final double[] bitsByTrust = new double[TRUSTS.length];

    private @Nullable Simulator simulator;
    private int nextFetch;
    private boolean isMachine;
    private boolean isLost;
    private int streak;
    private double baselineBits;

    /** A model is fetched at most so often while the trace grows by its own length. */
    Forecasts(Trace trace, int fetchesPerTrace) {
        this.fetchesPerTrace = fetchesPerTrace;
        this.trace = trace;
        this.reading = new int[trace.sensorCount()];
    }

    double bits() {
        double best = 0;
        for (double saved : bitsByTrust) {
            best = Math.max(best, saved);
        }
        return best;
    }

    /** The share of the baseline's bits that it saves. */
    double shareSaved() {
        return bits() / (baselineBits + 1);
    }

    /** How many of the latest readings in a row were predicted in full. */
    int streak() {
        return streak;
    }

    /** Takes the learner's present model to predict with. */
    void follow(Supplier<Model> learner) {
        if (trace.length() >= nextFetch) {
            Model model = learner.get();
            simulator = model.simulator();
            isLost = false;

            isMachine = model instanceof MealyMachine;
            int transitions = model.size() * model.actionCount();
            nextFetch = trace.length() + Math.max(transitions / TRANSITIONS_PER_TICK, trace.length() / fetchesPerTrace);
        }
    }

    /** Stops predicting, and keeps the score as it is, until the next {@link #follow}. */
    void suspend() {
        simulator = null;
        nextFetch = 0;
        streak = 0;
    }

    void judge(int tick, Baseline baseline) {
        if (simulator == null) {
            return;
        }
        fade(tick);
        for (int sensor = 0; sensor < reading.length; sensor++) {
            baselineBits += Bits.of(baseline.chanceOf(tick, sensor));
        }
        if (isLost) {
            return;
        }
        simulator.step(trace.action(tick), reading);
        streak++;
        for (int sensor = 0; sensor < reading.length; sensor++) {
            boolean hit = reading[sensor] == trace.value(tick, sensor);
            if (reading[sensor] != Model.UNKNOWN) {
                credit(hit ? 1 / baseline.chanceOf(tick, sensor) : 0);
            }
            streak = hit ? streak : 0;
            reading[sensor] = trace.value(tick, sensor);
        }
        simulator.fillIn(reading);

        // After a miss a machine is in the wrong state, and its further predictions say nothing about it.
        isLost = isMachine && streak == 0;
    }

    private void credit(double oddsOverBaseline) {
        for (int i = 0; i < bitsByTrust.length; i++) {
            bitsByTrust[i] += Bits.log2(TRUSTS[i] * oddsOverBaseline + 1 - TRUSTS[i]);
        }
    }

    void fade(int tick) {
        double kept = 1 - 1 / (MEMORY_TICKS + MEMORY_SHARE * tick);
        for (int i = 0; i < bitsByTrust.length; i++) {
            bitsByTrust[i] *= kept;
        }
        baselineBits *= kept;
    }
}
