package org.wander.learn.homing;

import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import java.util.Arrays;
import java.util.function.IntSupplier;
import org.wander.learn.angluin.ObservationTable;
import org.wander.learn.steps.Body;
import org.wander.model.MealyMachine;
import org.wander.model.Reachability;

/**
 * A random walk that keeps heading for a random state of a conjecture, takes a few random actions there, and then runs
 * a suffix of the table to see where they led. A uniform walk would hardly ever get to the end of a protocol's handshake.
 */
final class Ramble implements IntSupplier {
    private static final int MEAN_RANDOM_ACTIONS = 3;

    private final MealyMachine conjecture;
    private final ObservationTable table;
    private final Body body;
    private final IntArrayFIFOQueue route = new IntArrayFIFOQueue();
    private int state;

    Ramble(Copy copy, Body body) {
        this.conjecture = copy.conjecture();
        this.table = copy.table;
        this.body = body;
        this.state = conjecture.current();
    }

    @Override
    public int getAsInt() {
        if (route.isEmpty()) {
            Reachability reachable = new Reachability(conjecture.withCurrent(state));
            Arrays.stream(reachable.pathTo(body.random().nextInt(reachable.count())))
                    .forEach(route::enqueue);
            do {
                route.enqueue(body.randomAction());
            } while (body.random().nextInt(MEAN_RANDOM_ACTIONS) != 0);
            Arrays.stream(table.randomSuffix(body.random())).forEach(route::enqueue);
        }
        int action = route.dequeueInt();
        state = conjecture.next(state, action);
        return action;
    }
}
