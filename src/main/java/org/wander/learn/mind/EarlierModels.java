package org.wander.learn.mind;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.wander.model.MealyMachine;
import org.wander.model.Model;

/** The machines that stood longest under test. Such a one is likely to lack only a count, or the way into a trap. */
final class EarlierModels {
    private static final int KEPT = 4;

    private final Deque<MealyMachine> machines = new ArrayDeque<>();
    private long longestStand;

    void add(Model model, long movesStood) {
        if (movesStood >= longestStand && model instanceof MealyMachine machine) {
            longestStand = movesStood;
            machines.addFirst(machine);
            if (machines.size() > KEPT) {
                machines.removeLast();
            }
        }
    }

    /** The one that stood longest first. */
    List<MealyMachine> all() {
        return List.copyOf(machines);
    }
}
