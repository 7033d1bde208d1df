package org.wander.learn.mind;

import java.util.Arrays;

/** The last few hundred ticks, which show a new learner what led up to a failed prediction. */
final class RecentTicks {

    /** Each tick is its action, then its reading. */
    private final int[] ring;

    private final int width;
    private int next;
    private boolean wrapped;

    RecentTicks(int sensorCount) {
        width = 1 + sensorCount;
        ring = new int[Mind.RECENT_TICKS * width];
    }

    void add(int action, int[] reading) {
        ring[next++] = action;
        System.arraycopy(reading, 0, ring, next, reading.length);
        next += reading.length;
        if (next == ring.length) {
            next = 0;
            wrapped = true;
        }
    }

    void clear() {
        next = 0;
        wrapped = false;
    }

    Ticks toTicks() {
        int oldest = wrapped ? next : 0;
        int[] oldestFirst = new int[wrapped ? ring.length : next];
        Arrays.setAll(oldestFirst, i -> ring[(oldest + i) % ring.length]);
        return new Ticks(width - 1, oldestFirst);
    }
}
