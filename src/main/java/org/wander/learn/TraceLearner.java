package org.wander.learn;

import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.text.Words;

/**
 * Builds a model from a {@link Trace} that someone else writes, so that several can share one. The trace may hold breaks,
 * and actions chosen by others or at random; a plan that was interrupted is dropped. It never converges by itself: that
 * is for the tester to say.
 */
public interface TraceLearner extends Inquiry {
    /** The next action of a learner whose model is complete, in step with the world, and in no doubt. */
    int NO_QUESTION = -1;

    /**
     * Takes in all the ticks added since the last call: one while this learner is choosing the actions, any number
     * while another is. It is called before any other method once the trace has grown.
     */
    void catchUp();

    /**
     * Takes in a log, which is all that the trace holds, and makes one round of search. Says whether another might find more.
     * It is called before {@link #catchUp}, if at all.
     */
    default boolean study() {
        catchUp();
        return false;
    }

    /** Studies until nothing more is found. */
    default void studyInFull() {
        boolean mayFindMore = true;
        while (mayFindMore) {
            mayFindMore = study();
        }
        catchUp();
    }

    /** Whether it takes some readings to be wrong or some actions to be skipped, so that a miss refutes nothing. */
    default boolean expectsFaults() {
        return false;
    }

    /** Takes note that the world has proved to have no faults, though it expected some. */
    default void ruleOutFaults() {}

    /** Sets aside the trace so far, if moves that it did not choose can have misled it. */
    default void startAfresh() {}

    /** Whether such faults account for all that its model has missed. Asked at each tick once the model has passed. */
    default boolean isSound() {
        return true;
    }

    /** The number of its model's transitions or edges for which the trace allows another choice, if it keeps count. */
    default int doubtfulEdges() {
        return 0;
    }

    @Override
    default String activity() {
        Model model = model();
        long open = model.unknownEdges();
        if (open == 0) {
            return "Checking the parts of its model for which the readings so far allow another choice.";
        }
        return model instanceof MealyMachine
                ? "Exploring, to find the target of " + Words.count(open, "transition") + "."
                : "Exploring, to find the source of " + Words.count(open, "edge") + ".";
    }

    /** Whether it is in the middle of an experiment that any other action would spoil. */
    default boolean needsNextMove() {
        return false;
    }

    /**
     * The computing done so far, in steps of very roughly ten nanoseconds. Time is shared out by this count because a
     * clock would make runs unrepeatable. One that never competes for it need not count.
     */
    default long work() {
        return 0;
    }
}
