package org.wander.learn.mind;

import java.util.Arrays;
import org.wander.learn.Learner;

/** The last few hundred ticks, which show a new learner what led up to a failed prediction. */
final class RecentTicks {
    private static final int TICKS = 256;

    /** Each tick is its action, then its reading. */
    private final int[] ring;

    private final int width;
    private int next;
    private boolean wrapped;

    RecentTicks(int sensorCount) {
        width = 1 + sensorCount;
        ring = new int[TICKS * width];
    }

    /** The opposite of {@link #toArray}. */
    static RecentTicks of(int sensorCount, int[] oldestFirst) {
        RecentTicks recent = new RecentTicks(sensorCount);
        System.arraycopy(oldestFirst, 0, recent.ring, 0, oldestFirst.length);
        recent.wrapped = oldestFirst.length == recent.ring.length;
        recent.next = oldestFirst.length % recent.ring.length;
        return recent;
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

    void showTo(Learner learner) {
        int[] ticks = toArray();
        for (int at = 0; at < ticks.length; at += width) {
            learner.observe(ticks[at], Arrays.copyOfRange(ticks, at + 1, at + width));
        }
    }

    int[] toArray() {
        int oldest = wrapped ? next : 0;
        int[] oldestFirst = new int[wrapped ? ring.length : next];
        Arrays.setAll(oldestFirst, i -> ring[(oldest + i) % ring.length]);
        return oldestFirst;
    }
}
