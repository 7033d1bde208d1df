package org.wander.scenario;

import java.util.List;

/** What one setting may hold, as a JSON Schema. */
final class SettingSchema {
    /** Scenarios keep such values as typed, but an editor reads {@code 7} as a number and {@code true} as a boolean. */
    static final Schema TEXT = Schema.of("type", List.of("string", "number", "boolean"));

    /** YAML takes 1,000 and 1_000 for texts, and before version 1.2 also 1e6. */
    private static final String LARGE_NUMBER = "^[1-9]\\d{0,2}(([,_]\\d{3})+|[eE]\\d+)$";

    private static final Schema WHOLE_NUMBER =
            Schema.of("type", List.of("integer", "string")).with("pattern", LARGE_NUMBER);
    private static final Schema WORD = TEXT.with("pattern", "^[^,;\\s]*$");
    private static final List<String> FLAG_CHOICES = List.of("true", "false");

    private SettingSchema() {}

    /** The setting's values, with its description and default for editors to show. */
    static Schema described(Setting<?> setting) {
        Schema schema = values(setting).described(setting.description() + " (" + setting.expected() + ")");
        return setting.defaultText()
                .map(typed -> schema.with("default", setting.parse(typed)))
                .orElse(schema);
    }

    static Schema values(Setting<?> setting) {
        return switch (setting.kind()) {
            case INTEGER -> inRange(setting, WHOLE_NUMBER);
            case NUMBER -> inRange(setting, Schema.of("type", "number"));
            case TEXT, FILE -> TEXT;
            case CHOICE ->
                setting.choices().equals(FLAG_CHOICES)
                        ? Schema.of("type", "boolean")
                        : Schema.of("enum", setting.choices());
            case LIST -> Schema.anyOf(List.of(TEXT.list(), besideAList(setting)));
        };
    }

    private static Schema besideAList(Setting<?> setting) {
        if (setting.items() == Setting.Items.PAIRS) {
            return Schema.of("type", "object").with("additionalProperties", TEXT);
        }
        if (setting.items() == Setting.Items.WORLDS) {
            return Schema.anyOf(List.of(Schema.ref("world"), Schema.ref("world").list()));
        }
        if (setting.items() == Setting.Items.SEQUENCES) {
            return TEXT.list().list();
        }
        return setting.items() == Setting.Items.PATTERNS ? TEXT : WORD;
    }

    private static Schema inRange(Setting<?> setting, Schema number) {
        Setting.Range range = setting.range().orElseThrow();
        Schema least = isLimit(range.min()) ? number.with("minimum", range.min()) : number;
        return isLimit(range.max()) ? least.with("maximum", range.max()) : least;
    }

    /** The ends of a long's range stand for no limit, and JavaScript could not hold them. */
    private static boolean isLimit(Number bound) {
        return Math.abs(bound.doubleValue()) < (double) Long.MAX_VALUE;
    }
}
