package org.wander.world;

import java.util.List;
import java.util.regex.Pattern;

/** Hides the parts of readings that never repeat, such as times and ids: each match of a pattern becomes {@code *}. */
public final class Mask {
    public static final Mask NONE = new Mask(List.of());

    private final List<Pattern> patterns;

    /** Takes regular expressions, to be applied in turn.*/
    public Mask(List<String> patterns) {
        this.patterns = patterns.stream()
                .map(pattern -> Patterns.compile("the mask", pattern))
                .toList();
    }

    public String apply(String value) {
        String masked = value;
        for (Pattern pattern : patterns) {
            masked = pattern.matcher(masked).replaceAll(match -> match.group().isEmpty() ? "" : "*");
        }
        return masked;
    }

    /** The world as it reads through this mask. It must not have acted yet. */
    public World over(World world) {
        if (patterns.isEmpty()) {
            return world;
        }
        if (world instanceof Maskable text) {
            text.mask(this);
            return world;
        }
        return MaskedWorld.of(world, this);
    }
}
