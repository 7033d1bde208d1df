package org.wander.model;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntImmutableList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Collections;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * What a user has said of a world's actions: their prices, and which is a reset.
 *
 * @param prices in moves, by action; empty if each is 1
 * @param reset the action that leads to the start from every state, or UNKNOWN
 */
public record Costs(IntList prices, int reset) {
    public static final Costs EVEN = new Costs(IntList.of(), UNKNOWN);
    public static final int MAX_PRICE = 1_000_000;

    /** An action that costs this many times the cheapest is taken only on purpose. */
    private static final int DEAR = 10;

    private static final int MOST_REPEATS = 200;

    public Costs {
        prices = prices.intStream().allMatch(price -> price == 1) ? IntList.of() : new IntImmutableList(prices);
    }

    public boolean areEven() {
        return prices.isEmpty();
    }

    public boolean hasReset() {
        return reset != UNKNOWN;
    }

    public Costs withoutReset() {
        return new Costs(prices, UNKNOWN);
    }

    public int of(int action) {
        return areEven() ? 1 : prices.getInt(action);
    }

    public long of(IntList actions) {
        return areEven()
                ? actions.size()
                : actions.intStream().mapToLong(this::of).sum();
    }

    /** The price as a multiple of the cheapest. */
    public double relative(int action) {
        int cheapest = of(action);
        for (int other = 0; other < prices.size(); other++) {
            cheapest = Math.min(cheapest, of(other));
        }
        return (double) of(action) / cheapest;
    }

    public boolean isDear(int action) {
        return relative(action) >= DEAR;
    }

    /** Those of the actions that are not dear, or all if none is left. */
    public IntList affordable(IntList actions) {
        IntList cheap = IntArrayList.toList(actions.intStream().filter(action -> !isDear(action)));
        return cheap.isEmpty() ? actions : cheap;
    }

    /** A list to draw from evenly, in which the cheaper actions come more often. */
    public IntList weighted(IntList actions) {
        int dearest = actions.intStream().map(this::of).max().orElse(1);
        IntList weighted = new IntArrayList();
        actions.forEach(action ->
                weighted.addAll(Collections.nCopies(Math.min(MOST_REPEATS, dearest / of(action)), action)));
        return weighted;
    }

    /** A random action, the cheaper ones more often. */
    public int draw(int actionCount, UniformRandomProvider random) {
        int action = random.nextInt(actionCount);
        while (!areEven() && random.nextDouble() * relative(action) >= 1) {
            action = random.nextInt(actionCount);
        }
        return action;
    }

    /** The costs in a world that has only these actions, numbered in this order. */
    public Costs restrictedTo(IntList actions) {
        return new Costs(IntArrayList.toList(actions.intStream().map(this::of)), actions.indexOf(reset));
    }
}
