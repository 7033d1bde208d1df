package org.wander.learn.structure;

import org.wander.learn.TraceLearner;

/**
 * Shares the moves between the learner of the whole and the search for structure. The search gets more for better {@link
 * Grounds}, and more again while the whole is <em>swamped</em>, which is while it finds new transitions as fast as it can
 * learn them.
 */
final class Allowance {
    /** A machine takes about this many moves for each transition. One that needs more for what it has found is closing in. */
    private static final int MOVES_PER_TRANSITION = 22;

    /** The whole is left in peace if some model of it has stood under test for this share of its moves. */
    private static final double SETTLED_SHARE = 0.02;

    private final TraceLearner whole;
    private final int actionCount;
    private int ownMoves;
    private int otherMoves;
    private int stand;
    private int longestStand;
    private long largestWhole;

    /** What the search has to go on, and its share of the moves: usually, and while the whole is swamped. */
    enum Grounds {
        NONE(0.05, 0.05),
        CLUE(0.05, 0.2),
        /** A clue by which the world is larger than all that the whole has found. */
        VAST(0.5, 0.9),
        /** Signs of a controller, which a survey has borne out. */
        CONTROLLER(0.9, 0.9);

        private final double usual;
        private final double whileSwamped;

        Grounds(double usual, double whileSwamped) {
            this.usual = usual;
            this.whileSwamped = whileSwamped;
        }
    }

    Allowance(TraceLearner whole, int actionCount) {
        this.whole = whole;
        this.actionCount = actionCount;
    }

    /** Counts a move of the whole's learner, or else of the tester of its model. */
    void countOwnMove(boolean isQuestion) {
        ownMoves++;
        stand = isQuestion || whole.expectsFaults() ? 0 : stand + 1;
        longestStand = Math.max(longestStand, stand);
    }

    void countOtherMove() {
        otherMoves++;
    }

    int ownMoves() {
        return ownMoves;
    }

    /** Looks at the whole's model, which costs a copy of it. */
    void noteSize() {
        largestWhole = Math.max(largestWhole, whole.model().size());
    }

    /** The most states or classes that it has had, or that it would have if it were swamped and kept up. */
    long sizeOfWhole() {
        return Math.max(largestWhole, ownMoves / (actionCount * MOVES_PER_TRANSITION));
    }

    boolean isSettled() {
        return longestStand > SETTLED_SHARE * ownMoves;
    }

    /** A whole that takes the world for noise is swamped too. */
    private boolean isSwamped() {
        return !isSettled() && (whole.expectsFaults() || ownMoves < largestWhole * actionCount * MOVES_PER_TRANSITION);
    }

    /** Whether the search may have so many more moves. */
    boolean affords(int moves, Grounds grounds) {
        double share = isSwamped() ? grounds.whileSwamped : grounds.usual;
        return otherMoves + moves <= share * (ownMoves + otherMoves + moves);
    }
}
