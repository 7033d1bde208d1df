package org.wander.learn.portfolio;

/** Whether a model is still growing: it has reached a clearly new size since the trace was two thirds as long. */
final class SizeTrend {
    private static final double TRACE_FACTOR = 1.5;
    private static final double SIZE_FACTOR = 1.15;

    private int record;
    private int recordTick;
    private boolean rising;

    void note(int tick, int size) {
        if (size > SIZE_FACTOR * record) {
            record = size;
            recordTick = tick;
        }
        rising = tick < TRACE_FACTOR * recordTick;
    }

    boolean isRising() {
        return rising;
    }
}
