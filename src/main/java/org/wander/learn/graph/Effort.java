package org.wander.learn.graph;

/**
 * How hard one attempt at a graph tries to tell two tests apart.
 *
 * @param bound the diversity that the world is taken not to exceed: the thesis's D_max
 * @param care 1 at first, and doubled by each graph that proved wrong
 * @param error the chance of a wrong graph that may be risked: the thesis's ε
 */
public record Effort(int actionCount, int bound, int care, double error) {
    /** Theorem 11's number of trials, as a walk separates two tests with a chance of at least 1/2D. */
    public int provenTrials() {
        return (int) Math.ceil(2 * bound * Math.log(comparisons() / error));
    }

    /** Theorem 10's number of steps. */
    public long provenWalk() {
        return (long) Math.ceil(2 * actionCount * Math.pow(bound, 4) * Math.log(Math.max(2, bound)));
    }

    /** Theorem 11's argument, supposing that a walk separates two tests half of the time, as it often does. */
    public int practicalTrials() {
        return (int) Math.ceil(care * log2(comparisons() / error));
    }

    /** Short walks will do, as each begins where the last trial ended. */
    public long practicalWalk() {
        return (long) Math.ceil(log2(bound)) + 2L * care;
    }

    private double comparisons() {
        return (double) actionCount * bound * bound;
    }

    private static double log2(double x) {
        return Math.log(x) / Math.log(2);
    }
}
