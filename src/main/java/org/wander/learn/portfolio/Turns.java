package org.wander.learn.portfolio;

/** Gives the rival its share of the moves in turns, which are long enough for it to finish an experiment. */
final class Turns {
    /** A turn lasts this many ticks, plus this share of the trace. */
    private static final int TURN_TICKS = 8;

    private static final double TURN_SHARE = 0.03;

    private double ticksOwed;
    private int ticksLeft;

    /** Counts off one tick, and says whether it is the rival's. */
    boolean next(double share, int traceLength) {
        ticksOwed += share;
        int turn = TURN_TICKS + (int) (TURN_SHARE * traceLength);
        if (ticksLeft == 0 && ticksOwed >= turn) {
            ticksLeft = turn;
            ticksOwed -= turn;
        }
        if (ticksLeft == 0) {
            return false;
        }
        ticksLeft--;
        return true;
    }
}
