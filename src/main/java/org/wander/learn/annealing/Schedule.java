package org.wander.learn.annealing;

import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Work;
import org.wander.learn.annealing.inference.Inference;

/** Says when the whole automaton is searched again: soon after a search that paid, and ever later after those that did not. */
final class Schedule {
    /** The shortest wait, as a share of the trace. It doubles with each failure, up to the longest. */
    private static final double SHORTEST_WAIT = 0.02;

    private static final double LONGEST_WAIT = 0.5;

    /** A log will not grow, so the search goes on until it has failed this often in a row. */
    private static final int FAILURES_TO_GIVE_UP = 12;

    private static final int FAILURES_WITH_NO_MISS = 2;

    /** A search that saves less has only moved a fault or two about. */
    private static final double TELLING_BITS = 8;

    private final Work work;
    private final UniformRandomProvider random;
    private double wait = SHORTEST_WAIT;
    private int searchedAt;
    private int failures;
    private long searchWork;

    Schedule(Work work, UniformRandomProvider random) {
        this.work = work;
        this.random = random;
    }

    /** For when there is a sign that the automaton is wrong. */
    void hurry() {
        wait = SHORTEST_WAIT;
    }

    /** Makes one search if it is due, and the work of all so far is within the allowance. */
    void searchIfDue(Inference inference, long allowance) {
        if (inference.course().length() > (1 + wait) * searchedAt && searchWork < allowance) {
            searchedAt = inference.course().length();
            wait = search(inference) ? SHORTEST_WAIT : Math.min(LONGEST_WAIT, 2 * wait);
        }
    }

    /** Makes a search of a trace that will not grow, and says whether another is called for. */
    boolean searchAgain(Inference inference, long allowance) {
        searchedAt = inference.course().length();
        failures = search(inference) ? 0 : failures + 1;
        return failures < (inference.misses() == 0 ? FAILURES_WITH_NO_MISS : FAILURES_TO_GIVE_UP)
                && searchWork < allowance;
    }

    private boolean search(Inference inference) {
        long before = work.done();
        boolean isShorter = inference.anneal(random) > TELLING_BITS;
        searchWork += work.done() - before;
        return isShorter;
    }
}
