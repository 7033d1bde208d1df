package org.wander.learn.signatures;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;

/** Some actions that have been decided on, and how far the robot has got with them. */
final class PendingMoves {
    private IntList actions = new IntArrayList();
    private int done;

    void replace(IntList newActions) {
        actions = newActions;
        done = 0;
    }

    boolean isDone() {
        return done >= actions.size();
    }

    int nextAction() {
        return actions.getInt(done);
    }

    void advance() {
        done++;
    }

    void drop() {
        done = actions.size();
    }
}
