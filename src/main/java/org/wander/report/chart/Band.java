package org.wander.report.chart;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jfree.data.xy.YIntervalSeries;

/**
 * The quartiles of a measure over time. A single curve makes a band of no width.
 *
 * @param steps the quartiles by the tick from which they hold; the last tick ends the band
 */
public record Band(NavigableMap<Long, Quartiles> steps) {
    /** Samples on each of a linear and a log scale, so that a band is smooth on either axis. */
    private static final int SAMPLES = 150;

    /** The band of one or more curves. A robot that has stopped keeps its last value, so that none drops out. */
    public static Band of(List<Curve> curves, Measure measure) {
        NavigableMap<Long, Quartiles> steps = new TreeMap<>();
        double[] sample = new double[curves.size()];
        for (long tick : sampleTicks(curves)) {
            Arrays.setAll(sample, robot -> curves.get(robot).valueAt(measure, tick));
            Quartiles quartiles = Quartiles.of(sample);
            if (!Double.isNaN(quartiles.median())) {
                steps.put(tick, quartiles);
            }
        }
        return new Band(steps);
    }

    public long lastTick() {
        return steps.isEmpty() ? 0 : steps.lastKey();
    }

    /** NaN before the first step. */
    public double medianAt(long tick) {
        var step = steps.floorEntry(tick);
        return step == null ? Double.NaN : step.getValue().median();
    }

    /** The highest upper quartile, or 0. */
    public double peak() {
        double peak = 0;
        for (Quartiles quartiles : steps.values()) {
            peak = Math.max(peak, quartiles.upper());
        }
        return peak;
    }

    /** The first tick at which the median reaches a value, or else the last tick. */
    long firstTickAt(double value) {
        for (var step : steps.entrySet()) {
            if (step.getValue().median() >= value) {
                return step.getKey();
            }
        }
        return lastTick();
    }

    /** The steps as a line with corners. Ticks and values are raised to the floors, which a log axis needs. */
    YIntervalSeries series(int key, double tickFloor, double valueFloor) {
        YIntervalSeries series = new YIntervalSeries(key, false, true);
        steps.forEach((tick, level) -> {
            for (long corner : new long[] {tick, requireNonNullElse(steps.higherKey(tick), tick)}) {
                series.add(
                        Math.max(tickFloor, (double) corner),
                        Math.max(valueFloor, level.median()),
                        Math.max(valueFloor, level.lower()),
                        Math.max(valueFloor, level.upper()));
            }
        });
        return series;
    }

    /** Includes the first curve's own changes, which catch a brief drop that all the curves share. */
    private static NavigableSet<Long> sampleTicks(List<Curve> curves) {
        long end = curves.stream().mapToLong(Curve::lastTick).max().orElseThrow();
        NavigableSet<Long> ticks = new TreeSet<>(List.of(end));
        for (long change : curves.getFirst().changes()) {
            ticks.add(change);
        }
        if (curves.size() > 1) {
            for (int i = 0; i < SAMPLES; i++) {
                double share = (double) i / SAMPLES;
                ticks.add((long) (end * share));
                ticks.add((long) Math.pow((double) end, share));
            }
        }
        return ticks.headSet(end, true);
    }
}
