package org.wander.report.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import org.wander.text.Words;

/** A tick axis whose log scale starts again at each surprise, so that a quick recovery late in a run has room. */
final class EpisodeAxis extends NumberAxis {
    private static final long serialVersionUID = 1L;

    /** The scale is nearly linear over this many ticks from each start. */
    private static final double LINEAR_TICKS = 10;

    private static final double ROOM_PER_LABEL = 56;

    private final long[] starts;

    EpisodeAxis(SortedSet<Long> surprises, double end) {
        super("Ticks (log scale, from each surprise)");
        starts = LongStream.concat(LongStream.of(0), surprises.stream().mapToLong(tick -> tick))
                .toArray();
        setRange(0, end);
    }

    private double position(double tick) {
        return IntStream.range(0, starts.length)
                .mapToDouble(episode -> Math.log1p(
                        Math.max(0, Math.min(tick, endOf(episode)) - (double) starts[episode]) / LINEAR_TICKS))
                .sum();
    }

    private double endOf(int episode) {
        return episode + 1 < starts.length ? (double) starts[episode + 1] : getUpperBound();
    }

    @Override
    public double valueToJava2D(double tick, Rectangle2D area, RectangleEdge edge) {
        return area.getMinX() + area.getWidth() * position(tick) / position(getUpperBound());
    }

    @Override
    public List<NumberTick> refreshTicks(Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
        List<NumberTick> ticks = new ArrayList<>();
        LongStream.of(starts).forEach(start -> addIfRoom(ticks, (double) start, Words.number(start), area, edge));
        for (int episode = 0; episode < starts.length; episode++) {
            for (long since = 10; (double) (starts[episode] + since) < endOf(episode); since *= 10) {
                addIfRoom(
                        ticks,
                        (double) (starts[episode] + since),
                        (episode == 0 ? "" : "+") + Words.number(since),
                        area,
                        edge);
            }
        }
        return ticks;
    }

    private void addIfRoom(List<NumberTick> ticks, double tick, String label, Rectangle2D area, RectangleEdge edge) {
        double place = valueToJava2D(tick, area, edge);
        if (ticks.stream()
                .allMatch(other -> Math.abs(valueToJava2D(other.getValue(), area, edge) - place) > ROOM_PER_LABEL)) {
            ticks.add(new NumberTick(tick, label, TextAnchor.TOP_CENTER, TextAnchor.TOP_CENTER, 0));
        }
    }
}
