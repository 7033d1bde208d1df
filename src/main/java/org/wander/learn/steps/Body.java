package org.wander.learn.steps;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Briefing;

/** What a sequential procedure has to work with: its actions, its latest reading and a source of chance. */
public final class Body {
    private final Briefing briefing;
    private int[] reading;
    private long senses;
    private long moves;

    Body(Briefing briefing) {
        this.briefing = briefing;
        this.reading = new int[briefing.sensorCount()];
        this.senses = countedBefore("senses");
    }

    public int actionCount() {
        return briefing.actionCount();
    }

    public int sensorCount() {
        return briefing.sensorCount();
    }

    public UniformRandomProvider random() {
        return briefing.random();
    }

    /** One sensor's value now. The thesis counts each such look as a cost. */
    public int sense(int sensor) {
        senses++;
        return reading[sensor];
    }

    /** Every sensor's value now, in an array that changes at the next tick. */
    public int[] senseAll() {
        senses += reading.length;
        return reading;
    }

    /** How many values have been asked for. */
    public long senses() {
        return senses;
    }

    /** How many actions this learner has taken. */
    public long moves() {
        return moves;
    }

    /** What a count had reached when this robot last converged, or 0. */
    public long countedBefore(String name) {
        return briefing.prior()
                .map(prior -> prior.findings().counts().getOrDefault(name, 0L))
                .orElse(0L);
    }

    public int randomAction() {
        return random().nextInt(actionCount());
    }

    public int[] randomActions(int count) {
        int[] actions = new int[count];
        Arrays.setAll(actions, i -> randomAction());
        return actions;
    }

    /** The walk of theorem 10: each step does nothing or, with equal chance, takes a random action. */
    public Step<?> randomWalk(long steps) {
        long[] left = {steps};
        return Step.repeatWhile(
                () -> left[0]-- > 0, () -> random().nextBoolean() ? Step.DONE : Step.act(randomAction()));
    }

    /** A procedure runs only within a tick, so the caller's array need not be copied. */
    void feel(int[] newReading, int actionsTaken) {
        moves += actionsTaken;
        reading = newReading;
    }
}
