package org.wander.report.chart;

import java.util.Arrays;

/** The middle half of a sample. */
public record Quartiles(double lower, double median, double upper) {
    /**
     * Interpolates between neighbours, as R and NumPy do by default. NaNs are left out, and an empty sample gives NaNs.
     * Infinity can stand for a run that never got there: a quartile that depends on it is infinite.
     */
    public static Quartiles of(double[] sample) {
        double[] sorted = sample.clone();
        Arrays.sort(sorted);
        int size = sorted.length;
        while (size > 0 && Double.isNaN(sorted[size - 1])) {
            size--;
        }
        return new Quartiles(quantile(sorted, size, 0.25), quantile(sorted, size, 0.5), quantile(sorted, size, 0.75));
    }

    private static double quantile(double[] sorted, int size, double share) {
        if (size == 0) {
            return Double.NaN;
        }
        double position = share * (size - 1);
        double below = sorted[(int) Math.floor(position)];
        double above = sorted[(int) Math.ceil(position)];
        return below == above ? below : below + (position - Math.floor(position)) * (above - below);
    }
}
