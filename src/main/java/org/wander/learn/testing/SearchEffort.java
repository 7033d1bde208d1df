package org.wander.learn.testing;

/** How many moves a machine's searches get. These are the levels that have no natural end. */
final class SearchEffort {
    /**
     * The moves that it took to find the last hidden state are the best guide to how well hidden the next would be, so a
     * model must stand for a multiple of them. Where edges are unlike one another, a wrong one soon shows.
     */
    private static final double PATIENCE = 4.5;

    private static final double PATIENCE_IF_UNLIKE = 0.9;
    /** Aimed paths get this share of those moves before the loops are tested. */
    private static final double SHARE_BEFORE_LOOPS = 0.4;

    private static final double SUBSET_SHARE = 0.15;
    /** The moves for each word of two actions from each state: at least, and at most. */
    private static final double LEAST_PER_WORD = 2;

    private static final int MOST_PER_WORD = 60;
    /** With few actions, a short word tells few states apart, so words are made longer until there are this many. */
    private static final int LEAST_WORDS = 16;

    /** With this many states, a hidden one may take two more actions to show, so each such word gets a move. */
    static final int DEEP_STATES = 12;

    private static final int SILENT_STEPS = 3;
    private static final int MAX_SILENT_WORDS = 75_000;
    private static final int MOVES_WHILE_IDLE = 20_000;

    private final Atlas atlas;
    private final boolean hasCounters;
    private final double edges;
    private final Demands demands;
    private final double effort;

    /** Of states that repeat one another, only one of each kind counts. */
    SearchEffort(Atlas atlas, boolean hasCounters, int kinds, Demands demands) {
        this.atlas = atlas;
        this.hasCounters = hasCounters;
        this.demands = demands;
        edges = (double) kinds * atlas.actionCount;
        effort = demands.thoroughness().effort;
    }

    /** A counter's moves went on measuring it, and say nothing of how well the world hides its states. */
    long inAll() {
        if (hasCounters) {
            return 0;
        }
        double patience = (atlas.edgesAreAlike || demands.expectsFaults()) ? PATIENCE : PATIENCE_IF_UNLIKE;
        double moves = patience * (double) demands.movesToFind();
        double words = (double) atlas.size * Math.max(LEAST_WORDS, atlas.actionCount * atlas.actionCount);
        return (long) (effort * (demands.expectsFaults() ? moves : Math.min(moves, MOST_PER_WORD * words)));
    }

    double beforeWords() {
        return atlas.edgesAreAlike ? effort * LEAST_PER_WORD * (edges * atlas.actionCount) : beforeLoops();
    }

    double beforeLoops() {
        return Math.max(
                atlas.edgesAreAlike ? Math.max(beforeWords(), forTwoMore()) : 0, SHARE_BEFORE_LOOPS * (double) inAll());
    }

    private double forTwoMore() {
        boolean isDeep = atlas.size >= DEEP_STATES && !hasCounters;
        return isDeep ? effort * edges * atlas.actionCount * Math.min(MOST_PER_WORD, atlas.actionCount) : 0;
    }

    double forSubsets() {
        return SUBSET_SHARE * beforeLoops();
    }

    /** For trying new words, when most actions have done nothing. */
    double whileIdle() {
        return effort * MOVES_WHILE_IDLE;
    }

    /** Idle actions may be the silent steps of a handshake, and each further one multiplies the ways to try. */
    double forSilentSteps(int idleActions) {
        double words = Math.min(MAX_SILENT_WORDS, edges * StrictMath.pow(idleActions, SILENT_STEPS));
        return (atlas.edgesAreAlike && atlas.size > 1) ? effort * LEAST_PER_WORD * words : 0;
    }

    /** The length of the words that are all tried from every state. */
    int wordLength() {
        int length = demands.thoroughness().furtherActions + 1;
        while (!hasCounters
                && atlas.actionCount > 1
                && StrictMath.pow(atlas.actionCount, length) < LEAST_WORDS * effort) {
            length++;
        }
        return length;
    }
}
