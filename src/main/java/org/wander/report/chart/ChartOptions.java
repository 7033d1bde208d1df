package org.wander.report.chart;

import org.jspecify.annotations.Nullable;

/**
 * The choices about a {@link CurveChart}.
 *
 * @param title may be empty
 * @param maxTick where the tick axis ends; null for the end of the longest line
 * @param horizon whether to show how far ahead the models predict; null to show it when that tells something
 * @param chosen the label of the line that is to stand out, if any has it
 * @param isCompact whether there is room for only three panels
 */
public record ChartOptions(
        String title,
        Scale tickScale,
        Scale sizeScale,
        @Nullable Long maxTick,
        @Nullable Boolean horizon,
        String chosen,
        boolean isCompact) {
    /** Leaves every other choice to the chart. */
    public static ChartOptions titled(String title) {
        return new ChartOptions(title, Scale.AUTO, Scale.AUTO, null, null, "", false);
    }

    public static ChartOptions inWindow(String chosen, boolean isCompact) {
        return new ChartOptions("", Scale.AUTO, Scale.AUTO, null, isCompact ? Boolean.FALSE : null, chosen, isCompact);
    }
}
