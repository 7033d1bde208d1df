package org.wander.learn.states;

import java.util.Locale;

/**
 * Says when the model has been tested enough. The moves that it took to find the last state are the best guide to how
 * well hidden the next would be, so the model must stand for several times as long again.
 */
final class StoppingRule {
    private static final double MAX_FACTOR = 7.5;
    /** A world that was learned in very few moves has shown itself to be simple, and needs a smaller multiple. */
    private static final double MOVES_PER_FACTOR = 45;
    /** A world that nearly always reads the same says little per move, so rarer readings must be seen this often... */
    private static final int RARER_READINGS = 30;
    /** ...unless there have been none for this long. */
    private static final int SILENCE = 5000;
    /** An inherited model was tested once already. If it has needed no change, it only has to find its place. */
    private static final int MOVES_TO_CONFIRM_PLACE = 40;

    private static final int MIN_MOVES_PER_EDGE = 6;

    private final History history;
    private final Labelling labelling;
    private final int firstChanges;
    private final boolean inherited;
    private final Counts readings = new Counts();
    private int edgeChanges;
    private int changedAt;
    private int counted;
    private int commonest;

    StoppingRule(Labelling labelling) {
        this.labelling = labelling;
        history = labelling.history;
        inherited = labelling.size() > 0;
        firstChanges = labelling.edgeChanges();
        edgeChanges = firstChanges;
    }

    void catchUp() {
        boolean unplaced = isAsInherited() && labelling.current() == null;
        if (edgeChanges != labelling.edgeChanges() || unplaced) {
            edgeChanges = labelling.edgeChanges();
            for (; changedAt < counted; changedAt++) {
                readings.set(history.readingOf(history.symbol(changedAt)), 0);
            }
            changedAt = history.now();
            counted = changedAt;
            commonest = 0;
        }
        for (; counted < history.now(); counted++) {
            commonest = Math.max(commonest, readings.add(history.readingOf(history.symbol(counted)), 1));
        }
    }

    boolean isMet() {
        return quiet() >= needed() && (isAsInherited() || quiet() - commonest >= RARER_READINGS || quiet() >= SILENCE);
    }

    /** The moves since the model last changed. */
    int quiet() {
        return history.now() - changedAt;
    }

    String evidence() {
        return String.format(
                Locale.ROOT,
                "%s %,d moves aimed at its least tested paths, after the %,d that it took to find.",
                labelling.quorum == 1 ? "The model predicted every reading in" : "The model held, noise aside, through",
                quiet(),
                changedAt);
    }

    private double needed() {
        if (isAsInherited()) {
            return MOVES_TO_CONFIRM_PLACE * labelling.quorum;
        }
        return Math.max(
                changedAt * Math.min(MAX_FACTOR, changedAt / MOVES_PER_FACTOR),
                MIN_MOVES_PER_EDGE * labelling.size() * history.actionCount());
    }

    private boolean isAsInherited() {
        return inherited && labelling.edgeChanges() == firstChanges;
    }
}
