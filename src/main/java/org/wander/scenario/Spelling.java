package org.wander.scenario;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.wander.model.InputException;
import org.wander.text.Words;

/** A setting's value as one text, the same however it was typed: {@code 1000}, {@code 0.05} or {@code [up, down]}. */
final class Spelling {
    private static final Pattern PLAIN_ITEM = Pattern.compile("[\\w./][\\w./=-]*");
    private static final Pattern QUOTED_LIST = Pattern.compile("(?s)\\[\\s*(['\"]).*\\1\\s*]");

    private Spelling() {}

    /** A value that the setting does not allow stays as typed. */
    static String of(Setting<?> setting, List<String> typed) {
        if (setting.kind() == Setting.Kind.LIST) {
            return setting.items() == Setting.Items.PATTERNS
                    ? ofList(typed)
                    : bracketed(
                            typed.stream().map(item -> PLAIN_ITEM.matcher(item).matches() ? item : quoted(item)));
        }
        try {
            Object value = setting.parse(typed);
            return value instanceof Double number ? Words.decimal(BigDecimal.valueOf(number)) : String.valueOf(value);
        } catch (InputException _) {
            return typed.getFirst();
        }
    }

    static String ofList(List<String> items) {
        return bracketed(items.stream().map(Spelling::quoted));
    }

    private static String bracketed(Stream<String> items) {
        return items.collect(joining(", ", "[", "]"));
    }

    private static String quoted(String item) {
        return "'" + item.replace("'", "''") + "'";
    }

    /** The value in the form that {@link Part} keeps, or an error if the setting does not allow it. */
    static List<String> read(Setting<?> setting, String text) {
        if (setting.kind() != Setting.Kind.LIST
                || (setting.items() == Setting.Items.PATTERNS
                        && !QUOTED_LIST.matcher(text).matches())) {
            setting.parse(List.of(text));
            return List.of(text);
        }
        if (isList(text) || (setting.items() != Setting.Items.WORDS && text.startsWith("{"))) {
            return ScenarioReader.texts(setting, YamlValue.parse(setting.name(), text));
        }
        List<String> items = splitAtCommas(text);
        if (items.contains("")) {
            throw new InputException("an item of '" + setting.name() + "' is empty");
        }
        return setting.items() == Setting.Items.SEQUENCES ? List.of(String.join("\t", items)) : items;
    }

    static boolean isList(String text) {
        return text.startsWith("[");
    }

    private static List<String> splitAtCommas(String text) {
        return List.of(text.strip().split("\\s*,\\s*", -1));
    }
}
