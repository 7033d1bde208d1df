package org.wander.learn.auto;

import java.util.function.Function;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;

/**
 * A learner that may sleep through ticks. It has its own copy of the trace, with a break in place of each nap, so waking
 * it costs nothing however long it has slept.
 */
final class Napping {
    private final Trace shared;
    private final Trace own;
    private final TraceLearner learner;
    private final int[] reading;
    private int seen;
    private boolean asleep;

    Napping(Trace shared, Function<Trace, TraceLearner> factory) {
        this.shared = shared;
        this.own = new Trace(shared.actionCount(), shared.sensorCount());
        this.learner = factory.apply(own);
        this.reading = new int[shared.sensorCount()];
    }

    TraceLearner learner() {
        return learner;
    }

    boolean isAsleep() {
        return asleep;
    }

    void sleep() {
        asleep = true;
    }

    /** Wakes the learner if need be, and shows it the new ticks. */
    void catchUp() {
        if (asleep) {
            asleep = false;
            seen = shared.length();
            own.addBreak();
        }
        for (; seen < shared.length(); seen++) {
            copyBreak();
            for (int sensor = 0; sensor < reading.length; sensor++) {
                reading[sensor] = shared.value(seen, sensor);
            }
            own.add(shared.action(seen), reading);
        }
        copyBreak();
        learner.catchUp();
    }

    private void copyBreak() {
        if (shared.breaksBefore(seen)) {
            own.addBreak();
        }
    }
}
