package org.wander.report.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.axis.TickType;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import org.wander.text.Words;

/** A logarithmic axis labelled at round numbers, where JFreeChart's own would show powers such as 10^1.5. */
final class DecadeAxis extends LogAxis {
    private static final long serialVersionUID = 1L;
    private static final double ROOM_PER_LABEL_ACROSS = 62;
    private static final double ROOM_PER_LABEL_UP = 20;
    private static final List<Integer> ROUND_DIGITS = List.of(1, 2, 5);
    private static final long MILLION = 1_000_000;
    private static final long BILLION = 1_000_000_000;

    DecadeAxis(String label) {
        super(label);
        setMinorTickMarksVisible(true);
    }

    @Override
    public List<NumberTick> refreshTicks(Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
        boolean across = RectangleEdge.isTopOrBottom(edge);
        double room = across ? area.getWidth() / ROOM_PER_LABEL_ACROSS : area.getHeight() / ROOM_PER_LABEL_UP;
        double labelsPerDecade = Math.max(1, room) / Math.log10(getUpperBound() / getLowerBound());
        int decadesPerLabel = (int) Math.ceil(1 / labelsPerDecade);
        boolean labelsBetween = labelsPerDecade > ROUND_DIGITS.size();
        TextAnchor anchor = across ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;

        List<NumberTick> ticks = new ArrayList<>();
        for (int power = (int) Math.floor(Math.log10(getLowerBound())); power <= Math.log10(getUpperBound()); power++) {
            for (int digit = 1; digit < 10; digit++) {
                BigDecimal value = BigDecimal.valueOf(digit).scaleByPowerOfTen(power);
                boolean labelled =
                        labelsBetween ? ROUND_DIGITS.contains(digit) : digit == 1 && power % decadesPerLabel == 0;
                if (getRange().contains(value.doubleValue())) {
                    TickType type = labelled ? TickType.MAJOR : TickType.MINOR;
                    ticks.add(
                            new NumberTick(type, value.doubleValue(), labelled ? label(value) : "", anchor, anchor, 0));
                }
            }
        }
        return ticks;
    }

    private static String label(BigDecimal value) {
        long whole = value.longValue();
        if (whole >= MILLION) {
            return whole >= BILLION ? Words.number(whole / BILLION) + "B" : whole / MILLION + "M";
        }
        return whole == 0 ? value.toPlainString() : Words.number(whole);
    }
}
