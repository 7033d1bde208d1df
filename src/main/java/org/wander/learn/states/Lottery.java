package org.wander.learn.states;

import org.apache.commons.rng.UniformRandomProvider;

/** Draws one of some items in proportion to their weights, in a single pass. */
final class Lottery<T> {
    private final UniformRandomProvider random;
    private T winner;
    private double total;

    /** The fallback wins if nothing with any weight is entered. */
    Lottery(T fallback, UniformRandomProvider random) {
        this.random = random;
        winner = fallback;
    }

    void enter(T item, double weight) {
        total += weight;
        winner = random.nextDouble() * total < weight ? item : winner;
    }

    T winner() {
        return winner;
    }
}
