package org.wander.report.chart;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jfree.chart.axis.ValueAxis;

/** Chooses the tick axis on which no learning is squeezed into a corner, and no recovery into a line. */
final class TickAxes {
    private static final double MARGIN = 0.015;

    /** A line has done most of its learning when it reaches this share of its best accuracy. */
    private static final double SETTLED = 0.9;

    /** A model that is right sooner than this needs no log axis to show it. */
    private static final double EARLIEST_TICK_OF_NOTE = 20;

    /** Learning that takes less than this share of the ticks is too narrow to see. */
    private static final double NARROW = 0.15;

    private TickAxes() {}

    static ValueAxis of(List<Line> lines, ChartOptions options) {
        double end = options.maxTick() != null
                ? options.maxTick()
                : lines.stream()
                        .mapToLong(line -> line.accuracy().lastTick())
                        .max()
                        .orElse(0);
        SortedSet<Long> surprises = lines.stream()
                .flatMap(line -> line.surprises().stream())
                .filter(tick -> tick < end)
                .collect(Collectors.toCollection(TreeSet::new));
        if (options.tickScale() == Scale.AUTO
                && surprises.size() <= CurveMarks.FEW_SURPRISES
                && lines.stream().anyMatch(line -> hasNarrowRecovery(line, end))) {
            return ChartTheme.style(new EpisodeAxis(surprises, end));
        }
        double earliest = lines.stream()
                .mapToLong(line ->
                        line.accuracy().firstTickAt(SETTLED * line.accuracy().peak()))
                .min()
                .orElse(0);
        boolean log = options.tickScale().isLog(Math.max(EARLIEST_TICK_OF_NOTE, earliest), end, 1 / NARROW);
        return ChartTheme.countAxis(log ? "Ticks (log scale)" : "Ticks", log, end, MARGIN);
    }

    private static boolean hasNarrowRecovery(Line line, double end) {
        Long exactAt = line.exactAt();
        return exactAt != null
                && line.surprises().stream()
                        .anyMatch(tick -> tick < Math.min(end, exactAt) && exactAt - tick < NARROW * end);
    }
}
