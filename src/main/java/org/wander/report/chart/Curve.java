package org.wander.report.chart;

import java.util.Arrays;
import org.wander.sim.CurvePoint;

/** One robot's learning curve in bounded memory. A point's values hold until the next point, and after the last. */
@SuppressWarnings("EnumOrdinal") // The ordinals only lay out an array in memory.
public final class Curve {
    static final int MAX_POINTS = 2048;

    /** Never thinned, since a log axis spreads them out. */
    private static final int EARLY_POINTS = MAX_POINTS / 4;

    private static final Measure[] MEASURES = Measure.values();
    private static final int WIDTH = MEASURES.length;

    /** The points at which something changed, with a row of {@link #values} each. */
    private long[] ticks = new long[16];

    private float[] values = new float[ticks.length * WIDTH];
    private int size;
    private long lastTick;

    /** Adds a point. If it is not later than those before, as when a run resumes, it takes their place. */
    public void add(CurvePoint point) {
        while (size > 0 && ticks[size - 1] >= point.tick()) {
            size--;
        }
        if (size == MAX_POINTS) {
            thin();
        } else if (size == ticks.length) {
            ticks = Arrays.copyOf(ticks, 2 * size);
            values = Arrays.copyOf(values, 2 * size * WIDTH);
        }
        lastTick = point.tick();
        ticks[size] = lastTick;
        int row = size * WIDTH;
        for (Measure measure : MEASURES) {
            values[row + measure.ordinal()] = (float) measure.of(point);
        }
        if (size == 0 || !Arrays.equals(values, row - WIDTH, row, values, row, row + WIDTH)) {
            size++;
        }
    }

    public long lastTick() {
        return lastTick;
    }

    /** NaN before the first point. */
    public double valueAt(Measure measure, long tick) {
        int found = Arrays.binarySearch(ticks, 0, size, tick);
        int point = found >= 0 ? found : -found - 2;
        return point < 0 ? Double.NaN : value(point, measure);
    }

    /** The ticks at which something changed. */
    long[] changes() {
        return Arrays.copyOf(ticks, size);
    }

    private float value(int point, Measure measure) {
        return values[point * WIDTH + measure.ordinal()];
    }

    /** Of each pair of later points, keeps the one with the larger step in accuracy, so that drops still show. */
    private void thin() {
        int kept = EARLY_POINTS;
        for (int pair = EARLY_POINTS; pair < size; pair += 2) {
            boolean second = pair + 1 < size && step(kept - 1, pair + 1) >= step(kept - 1, pair);
            int point = second ? pair + 1 : pair;
            ticks[kept] = ticks[point];
            System.arraycopy(values, point * WIDTH, values, kept * WIDTH, WIDTH);
            kept++;
        }
        size = kept;
    }

    private float step(int from, int to) {
        return Math.abs(value(to, Measure.ACCURACY) - value(from, Measure.ACCURACY));
    }
}
