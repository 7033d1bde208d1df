package org.wander.learn.signatures;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A way of arriving that always ends in the same state: an edge of the hypothesis, or a landmark. */
final class Arrival {
    /** The doubt that remains about a guessed target however often it is used. */
    private static final double LASTING_DOUBT = 0.2;

    /** An edge used this often has been tested enough in passing. */
    private static final int WELL_TRODDEN = 400;

    private final Stretch history;
    /** The state that an edge leaves. A landmark has none, and no action or symbol. */
    final @Nullable BasisState source;

    final int action;
    /** The moments at which the robot had just arrived this way. */
    final IntArrayList moments = new IntArrayList();
    /** The moments after the ticks that took this edge but did not give its symbol. */
    final IntArrayList dissent = new IntArrayList();
    /** Other states that the target might yet turn out to be. */
    List<BasisState> rivals = List.of();

    int symbol = UNKNOWN;
    /** Null until it has been decided. */
    @Nullable
    BasisState target;
    /** The target that was last taken back. */
    @Nullable
    BasisState formerTarget;

    /** Actions that went wrong from here, to be taken again on the next visit before a target is chosen. */
    IntArrayList owed = new IntArrayList();

    int retractions;
    /** The visits made to identify the target since it was last open. */
    int visits;
    /** The errands that must be run before a target is chosen. */
    int errands;
    /** Whether the evidence that it leads to a new state has been checked. */
    boolean vetted;
    /** Whether it is queued for a decision. */
    boolean pending;

    private @Nullable ObservationTree runs;

    Arrival(Stretch history, @Nullable BasisState source, int action) {
        this.history = history;
        this.source = source;
        this.action = action;
    }

    static Arrival landmark(Stretch history) {
        return new Arrival(history, null, UNKNOWN);
    }

    /** A founder cannot have the wrong target, since it is what its target means. */
    boolean isFounder() {
        return target != null && target.founder == this;
    }

    boolean isWellTrodden() {
        return moments.size() >= WELL_TRODDEN;
    }

    /** A rough measure of how likely the target is to be wrong. */
    double doubt() {
        return isFounder() ? 0 : LASTING_DOUBT + 2.0 / (1 + moments.size());
    }

    /** What has followed the moments. */
    ObservationTree runs() {
        if (runs == null || runs.isOutOfDate()) {
            runs = new ObservationTree(history, moments);
        }
        return runs;
    }

    void forgetRuns() {
        runs = null;
    }
}
