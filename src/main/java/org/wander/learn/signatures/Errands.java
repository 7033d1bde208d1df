package org.wander.learn.signatures;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Runs that must be repeated by the surest route. A run that got to a state by guessed edges may not have been in that
 * state at all, so a decision that hangs on it waits.
 */
final class Errands {
    /** Some actions to take from a state, and the arrival that waits for them. */
    record Errand(BasisState from, IntArrayList actions, Arrival waiting) {
        boolean isMoot() {
            return !from.isLive() || waiting.target != null || waiting.moments.isEmpty();
        }
    }

    private final Labelling labelling;
    private final Queue<Errand> queue = new ArrayDeque<>();

    Errands(Labelling labelling) {
        this.labelling = labelling;
    }

    /** Where a wrong guess soon shows by itself, errands cost more than they save. */
    boolean areWorthwhile() {
        return labelling.habits.loopsAreCommon();
    }

    void add(BasisState from, IntArrayList actions, Arrival waiting) {
        queue.add(new Errand(from, actions, waiting));
        waiting.errands++;
    }

    @Nullable
    Errand first() {
        return queue.peek();
    }

    /** Strikes off the first errand, done or not. */
    void finish() {
        Arrival waiting = queue.remove().waiting();
        waiting.errands--;
        labelling.touch(waiting);
    }
}
