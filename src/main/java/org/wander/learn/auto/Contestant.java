package org.wander.learn.auto;

import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;

/** One learner in the {@link Contest}, with its record. It may rest, and then falls behind the trace. */
final class Contestant {
    private final TraceLearner learner;
    private final Forecasts forecasts;
    private final Trace trace;
    private int ticksSeen;
    private boolean resting;

    Contestant(TraceLearner learner, Trace trace) {
        this.learner = learner;
        this.trace = trace;
        this.forecasts = new Forecasts(trace);
    }

    TraceLearner learner() {
        return learner;
    }

    Forecasts forecasts() {
        return forecasts;
    }

    void catchUp() {
        resting = false;
        ticksSeen = trace.length();
        learner.catchUp();
    }

    void forecast() {
        forecasts.follow(learner);
    }

    /** Its work once it has caught up, guessing that the cost grows with the square of the trace. */
    double workWhenCaughtUp() {
        double growth = (trace.length() + 1.0) / (ticksSeen + 1.0);
        return (double) learner.work() * growth * growth;
    }

    void rest() {
        resting = true;
        forecasts.suspend();
    }

    boolean isAt(Stage stage) {
        return learner.stage() == stage;
    }

    /** Whether it could choose the next action. */
    boolean isReady() {
        return !resting && isAt(Stage.LEARNING);
    }
}
