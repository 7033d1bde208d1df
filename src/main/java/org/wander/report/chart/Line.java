package org.wander.report.chart;

import java.util.List;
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
        Band accuracy,
        Band horizon,
        Band modelSize,
        @Nullable Long exactAt,
        List<Long> surprises) {

    /** The line of one or more curves. */
    public static Line of(
            String label, boolean assisted, List<Curve> curves, @Nullable Long exactAt, List<Long> surprises) {
        return new Line(
                label,
                assisted,
                curves.size() > 1,
                Band.of(curves, Measure.ACCURACY),
                Band.of(curves, Measure.HORIZON),
                Band.of(curves, Measure.MODEL_SIZE),
                exactAt,
                surprises);
    }

    /** The same line with a heading, which may be empty, before its label. */
    public Line under(String heading) {
        String longer = heading.isEmpty() ? label : heading + ", " + label;
        return new Line(longer, assisted, pooled, accuracy, horizon, modelSize, exactAt, surprises);
    }

    public Band band(Measure measure) {
        return switch (measure) {
            case ACCURACY -> accuracy;
            case HORIZON -> horizon;
            case MODEL_SIZE -> modelSize;
        };
    }
}
