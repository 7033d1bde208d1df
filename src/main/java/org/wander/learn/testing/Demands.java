package org.wander.learn.testing;

import org.wander.learn.Advice;

/**
 * What a model must show, given how the world has behaved so far.
 *
 * @param count the highest count that a loop must not hide
 * @param movesToFind the moves that it took to find the model
 * @param expectsFaults whether readings may be wrong or actions skipped, so that a miss refutes nothing
 */
public record Demands(Thoroughness thoroughness, int count, long movesToFind, boolean expectsFaults, Advice advice) {
    /** For a model that was not learned here. */
    public static Demands ofGivenModel(Thoroughness thoroughness, Advice advice) {
        return new Demands(thoroughness, 0, 0, false, advice);
    }

    /** For a piece of the model. The moves that found the whole say little of it. */
    Demands forPiece(Advice other) {
        return new Demands(thoroughness, count, Math.min(1, movesToFind), expectsFaults, other);
    }

    boolean isOfGivenModel() {
        return movesToFind == 0;
    }

    public Demands {
        count = Math.max(count, thoroughness.count);
    }

    /**
     * How often to go round loops with so many actions in all. The wait for an alarm must be spent somehow, so a few
     * short loops are gone round more often.
     */
    int laps(long totalLength) {
        return (int) Math.max(count + 1, thoroughness.period / Math.max(1, totalLength));
    }
}
