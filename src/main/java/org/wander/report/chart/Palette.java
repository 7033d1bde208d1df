package org.wander.report.chart;

import java.awt.Color;
import java.util.List;

/** Okabe and Ito's colours for colour-blind readers, with a wine red in place of a yellow that is faint on white. */
public final class Palette {
    private static final List<Color> COLOURS = List.of(
            new Color(0x0072B2),
            new Color(0xD55E00),
            new Color(0x009E73),
            new Color(0xCC79A7),
            new Color(0xE69F00),
            new Color(0x000000),
            new Color(0x56B4E9),
            new Color(0x882255));

    public static final int SIZE = COLOURS.size();

    private Palette() {}

    /** The colours repeat after {@link #SIZE}. */
    public static Color colour(int index) {
        return COLOURS.get(index % SIZE);
    }

    /** The colour with an opacity from 0 to 1. */
    public static Color faded(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
    }
}
