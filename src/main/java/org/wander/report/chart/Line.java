package org.wander.report.chart;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link CurveChart} shows in one colour: a robot, or the median and quartiles of several.
 *
 * @param pooled whether the bands stand for several robots
 * @param exactAt where to mark that the model became exact
 * @param surprises where to mark that a converged model failed
 */
public record Line(
        String label,
        boolean assisted,
        boolean pooled,
        Map<Measure, Band> bands,
        @Nullable Long exactAt,
        List<Long> surprises) {

    /** The line of one or more curves. */
    public static Line of(
            String label, boolean assisted, List<Curve> curves, @Nullable Long exactAt, List<Long> surprises) {
        return new Line(
                label,
                assisted,
                curves.size() > 1,
                Arrays.stream(Measure.values())
                        .collect(Collectors.toMap(measure -> measure, measure -> Band.of(curves, measure))),
                exactAt,
                surprises);
    }

    /** The same line with a heading, which may be empty, before its label. */
    public Line under(String heading) {
        String longer = heading.isEmpty() ? label : heading + ", " + label;
        return new Line(longer, assisted, pooled, bands, exactAt, surprises);
    }

    public Band band(Measure measure) {
        return Objects.requireNonNull(bands.get(measure));
    }

    boolean has(Measure measure) {
        return !band(measure).steps().isEmpty();
    }

    public Band accuracy() {
        return band(Measure.ACCURACY);
    }

    public Band horizon() {
        return band(Measure.HORIZON);
    }
}
