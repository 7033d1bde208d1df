package org.wander.learn.portfolio;

/** Whether a model's size is still rising, judged each time that the trace has grown by half. */
final class SizeTrend {
    private static final double TRACE_FACTOR = 1.5;
    private static final double SIZE_FACTOR = 1.15;

    private int nextLook;
    private int sizeBefore;
    private int size;
    private boolean rising;

    void note(int tick, int newSize) {
        if (tick >= nextLook) {
            // Against the look before last, since sizes wobble.
            rising = newSize > SIZE_FACTOR * sizeBefore;
            sizeBefore = size;
            size = newSize;
            nextLook = (int) (TRACE_FACTOR * tick) + 1;
        }
    }

    boolean isRising() {
        return rising;
    }
}
