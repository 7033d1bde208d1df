package org.wander.learn.homing;

import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import java.util.Arrays;
import java.util.function.IntSupplier;
import org.wander.learn.steps.Body;
import org.wander.model.MealyMachine;
import org.wander.model.Reachability;

/**
 * A random walk that keeps heading for a random state of a conjecture, and then takes a few random actions there. A
 * uniform walk would hardly ever get as far as the end of a protocol's handshake.
 */
final class Ramble implements IntSupplier {
    private static final int MEAN_RANDOM_ACTIONS = 5;

    private final MealyMachine conjecture;
    private final Body body;
    private final IntArrayFIFOQueue route = new IntArrayFIFOQueue();
    private int state;

    Ramble(MealyMachine conjecture, Body body) {
        this.conjecture = conjecture;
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
        }
        int action = route.dequeueInt();
        state = conjecture.next(state, action);
        return action;
    }
}
