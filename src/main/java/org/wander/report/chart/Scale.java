package org.wander.report.chart;

/** How an axis is spaced. */
public enum Scale {
    /** Logarithmic when a linear axis would squeeze some of the data into a corner. */
    AUTO,
    LINEAR,
    LOG;

    private static final double WIDEST_LINEAR_RATIO = 20;

    /** Whether an axis that must show both numbers clearly is logarithmic. */
    public boolean isLog(double smallest, double largest) {
        return isLog(smallest, largest, WIDEST_LINEAR_RATIO);
    }

    boolean isLog(double smallest, double largest, double widestLinearRatio) {
        return this == LOG || (this == AUTO && largest > widestLinearRatio * Math.max(1, smallest));
    }
}
