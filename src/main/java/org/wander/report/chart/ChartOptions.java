package org.wander.report.chart;

import org.jspecify.annotations.Nullable;

/**
 * The choices about a {@link CurveChart}.
 *
 * @param title may be empty
 * @param maxTick where the tick axis ends; null for the end of the longest line
 * @param horizon whether to show how far ahead the models predict; null to show it when that tells something
 */
public record ChartOptions(
        String title,
        Scale tickScale,
        Scale sizeScale,
        @Nullable Long maxTick,
        @Nullable Boolean horizon) {

    /** Leaves every other choice to the chart. */
    public static ChartOptions titled(String title) {
        return new ChartOptions(title, Scale.AUTO, Scale.AUTO, null, null);
    }
}
