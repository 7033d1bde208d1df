package org.wander.gui.draw;

import static java.util.Map.entry;

import java.awt.Color;
import java.util.List;
import java.util.Map;
import org.wander.model.Model;

/** A sensor's value with its colour, which is the same in the world, the model and the table of ticks. */
public record Swatch(String name, Color colour) {
    private static final Swatch UNKNOWN = new Swatch("?", Color.WHITE);
    private static final Color LOW = new Color(0xDFE6EE);
    private static final Color HIGH = new Color(0x1F4E79);
    private static final Map<String, Color> NAMED = Map.ofEntries(
            entry("red", new Color(0xD8433B)),
            entry("green", new Color(0x4DBB7A)),
            entry("blue", new Color(0x2F6FD0)),
            entry("orange", new Color(0xF7962B)),
            entry("yellow", new Color(0xFBDD3F)),
            entry("white", new Color(0xFAFAF5)),
            entry("wall", new Color(0x4A4F57)),
            entry("0", LOW),
            entry("no", LOW),
            entry("off", LOW),
            entry("1", HIGH),
            entry("yes", HIGH),
            entry("on", HIGH));

    /** Steps of the golden ratio keep the hues of any number of values apart. */
    private static final float HUE_STEP = 0.618034f;

    private static final int DARKEST_UNDER_INK = 140;

    public static Swatch of(List<String> values, int value) {
        if (value == Model.UNKNOWN) {
            return UNKNOWN;
        }
        String name = values.get(value);
        return new Swatch(name, NAMED.getOrDefault(name, Color.getHSBColor(0.1f - value * HUE_STEP, 0.35f, 0.97f)));
    }

    /** A colour for text on this one. */
    public Color ink() {
        double luma = 0.299 * colour.getRed() + 0.587 * colour.getGreen() + 0.114 * colour.getBlue();
        return luma < DARKEST_UNDER_INK ? Color.WHITE : Pen.INK;
    }
}
