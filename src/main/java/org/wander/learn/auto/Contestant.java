package org.wander.learn.auto;

import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;

/** One learner in the {@link Contest}, with its record. It may rest, and then falls behind the trace. */
final class Contestant {
    private final TraceLearner learner;
    private final Forecasts forecasts;
    private boolean resting;

    Contestant(TraceLearner learner, Trace trace) {
        this.learner = learner;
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
        learner.catchUp();
        forecasts.follow(learner);
    }

    void rest() {
        resting = true;
        forecasts.suspend();
    }

    boolean isAt(Stage stage) {
        return stage() == stage;
    }

    /** Whether it could choose the next action. */
    boolean isReady() {
        return !resting && stage() == Stage.LEARNING;
    }

    private Stage stage() {
        return learner.stage();
    }
}
