package org.wander.learn.diversity.inference;

import java.util.Optional;
import org.wander.text.Words;

/** The bounds on memory and time, past which the learner gives up. */
public final class GraphLimits {
    /** Each edge may have a weight for every class. */
    private static final int MAX_WEIGHTS = 15_000_000;

    private static final int MAX_CELLS = 40_000_000;
    private static final int MAX_ROWS = 400_000;
    /** A graph that is still incomplete after this many rows, and so many for each edge, is not going to close. */
    private static final int ROWS_TO_CLOSE = 20_000;

    private static final int ROWS_TO_CLOSE_PER_EDGE = 30;
    /** By this row, some reading of a world with a small graph would have been predicted. */
    private static final int ROWS_TO_SHOW_ORDER = 6000;

    private static final int CLASSES_TO_SHOW_ORDER = 200;

    private static final double MIN_NATS_SAVED_PER_ROW = 0.01;

    private final int maxClasses;

    public GraphLimits(int actionCount) {
        maxClasses = (int) Math.sqrt((double) MAX_WEIGHTS / actionCount);
    }

    public int maxClasses() {
        return maxClasses;
    }

    /** Why the theory cannot take in the ticks that it has yet to, if it cannot. */
    public Optional<String> breach(Theory theory) {
        Experience experience = theory.experience();
        int classes = theory.graph().size();
        long rows = (long) experience.rows() + experience.ticksBehind();
        if (classes >= maxClasses || experience.distinctValues() >= maxClasses) {
            return Optional.of(tooManyClasses());
        }
        int randomActions = theory.graph().marks().randomActionCount();
        if (2 * randomActions >= theory.graph().actionCount()) {
            return Optional.of(message(randomActions + " of the actions seem to have random effects"));
        }
        boolean isOverdue = !theory.graph().isComplete()
                && experience.rows()
                        > ROWS_TO_CLOSE
                                + ROWS_TO_CLOSE_PER_EDGE * theory.graph().edgeCount();
        if (isOverdue || rows > MAX_ROWS || rows * classes > MAX_CELLS) {
            return Optional.of(message(Words.number(rows) + " moves and " + Words.number(classes)
                    + " classes of tests have not explained the world"));
        }
        return Optional.empty();
    }

    public String tooManyClasses() {
        return message("the world seems to have over " + Words.number(maxClasses) + " classes of tests");
    }

    /** Says so if the theory has had long enough to predict something, and has not. Its lineages must be fresh. */
    public Optional<String> futility(Theory theory) {
        int rows = theory.experience().rows();
        boolean isFutile = rows >= ROWS_TO_SHOW_ORDER
                && theory.graph().size() >= CLASSES_TO_SHOW_ORDER
                && CodeLength.savings(theory) < MIN_NATS_SAVED_PER_ROW * rows;
        return isFutile
                ? Optional.of(message("the readings of " + Words.number(rows) + " moves look random"))
                : Optional.empty();
    }

    public static String message(String reason) {
        return "It gave up, as " + reason + ". If the world has few states, use the states or auto learner.";
    }
}
