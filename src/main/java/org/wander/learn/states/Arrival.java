package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A way of arriving that always ends in the same state: an edge of the hypothesis, or a landmark. */
final class Arrival {
    private final History history;
    /** The state that an edge leaves. A landmark has none. */
    final @Nullable State source;

    final int action;
    /** The moments at which the robot had just arrived this way. */
    final IntArrayList moments = new IntArrayList();
    /** The moments after those ticks on an edge that did not give its symbol. */
    final IntArrayList dissent = new IntArrayList();
    /** Other states that the target might yet turn out to be. */
    final List<State> rivals = new ArrayList<>();

    int symbol = UNKNOWN;

    @Nullable
    State target;
    /** Actions that went wrong from here, to be tried again before a target is chosen. */
    IntArrayList owed = new IntArrayList();

    int replaysOwed;
    int owedMoment;
    int retractions;
    int tests;
    int rounds;
    boolean pending;
    private @Nullable Runs runs;

    Arrival(History history, @Nullable State source, int action) {
        this.history = history;
        this.source = source;
        this.action = action;
    }

    /** What has followed the moments. */
    Runs runs() {
        if (runs == null || !runs.isCurrent()) {
            runs = new Runs(history, moments);
        }
        return runs;
    }

    void forgetRuns() {
        runs = null;
    }
}
