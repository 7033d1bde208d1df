package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Resemblance;

/**
 * Tests that are handed to another copy of the world.
 *
 * @param start the model in the state that they begin in
 * @param counts whether they are tests for a count
 */
public record Loan(Model start, IntList actions, boolean counts) {
    /** The same tests from another state, with the way to their start if there is one. */
    public Loan from(Model here) {
        IntList all = new IntArrayList();
        if (here instanceof MealyMachine mover && start instanceof MealyMachine still) {
            Resemblance.catchUp(mover, still).ifPresent(way -> all.addAll(IntList.of(way)));
        }
        all.addAll(actions);
        return new Loan(here, all, counts);
    }
}
