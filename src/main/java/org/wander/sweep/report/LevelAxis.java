package org.wander.sweep.report;

import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import org.wander.report.chart.ChartTheme;

/** An axis that is labelled at a dimension's own levels: numbers across the chart, or names down its side. */
final class LevelAxis extends NumberAxis {
    private static final long serialVersionUID = 1L;
    private static final int MAX_NAMES = 40;
    private static final double MARGIN = 0.04;
    private static final double LABEL_GAP = 14;

    private final List<Stop> stops;
    private final boolean logarithmic;

    record Stop(String level, String label, double position) {}

    private LevelAxis(String label, List<Stop> stops, boolean logarithmic, double margin) {
        super(label);
        this.stops = stops;
        this.logarithmic = logarithmic;
        setRange(stops.getFirst().position() - margin, stops.getLast().position() + margin);
        ChartTheme.style(this);
    }

    /** It is logarithmic if that spaces the numbers more evenly. */
    static LevelAxis ofNumbers(Dimension dimension) {
        List<String> levels = dimension.levels().stream()
                .sorted(Comparator.comparingDouble(Double::parseDouble))
                .toList();
        double[] values = levels.stream().mapToDouble(Double::parseDouble).toArray();
        double[] logs = Arrays.stream(values).map(Math::log).toArray();
        boolean log = values[0] > 0 && widestGap(logs) < widestGap(values);
        double[] positions = log ? logs : values;
        List<Stop> stops = IntStream.range(0, levels.size())
                .mapToObj(nth -> new Stop(levels.get(nth), levels.get(nth), positions[nth]))
                .toList();
        String label = StringUtils.capitalize(dimension.name()) + (log ? " (log scale)" : "");
        return new LevelAxis(label, stops, log, MARGIN * span(positions));
    }

    /** The names lie at 0, 1, 2 and so on, from the top. Of very many, it keeps an even selection. */
    static LevelAxis ofNames(List<String> allLevels, UnaryOperator<String> label) {
        List<String> levels = Panel.evenly(allLevels, MAX_NAMES);
        List<Stop> stops = IntStream.range(0, levels.size())
                .mapToObj(nth -> new Stop(levels.get(nth), label.apply(levels.get(nth)), nth))
                .toList();
        LevelAxis axis = new LevelAxis("", stops, false, 0.5);
        axis.setInverted(true);
        return axis;
    }

    List<Stop> stops() {
        return stops;
    }

    boolean isLogarithmic() {
        return logarithmic;
    }

    /** Leaves out each label that would run into the one before. */
    @Override
    public List<NumberTick> refreshTicks(Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
        boolean across = RectangleEdge.isTopOrBottom(edge);
        TextAnchor anchor = across ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
        FontMetrics font = graphics.getFontMetrics(getTickLabelFont());
        List<NumberTick> ticks = new ArrayList<>();
        double freeFrom = Double.NEGATIVE_INFINITY;
        for (Stop stop : stops) {
            double middle = valueToJava2D(stop.position(), area, edge);
            double reach = (font.stringWidth(stop.label()) + LABEL_GAP) / 2;
            if (!across || middle - reach >= freeFrom) {
                ticks.add(new NumberTick(stop.position(), stop.label(), anchor, anchor, 0));
                freeFrom = middle + reach;
            }
        }
        return ticks;
    }

    /** As a share of the whole span. */
    private static double widestGap(double[] sorted) {
        return IntStream.range(1, sorted.length)
                        .mapToDouble(nth -> sorted[nth] - sorted[nth - 1])
                        .max()
                        .orElse(0)
                / span(sorted);
    }

    private static double span(double[] sorted) {
        return sorted[sorted.length - 1] - sorted[0];
    }
}
