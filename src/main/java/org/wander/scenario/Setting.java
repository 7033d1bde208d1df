package org.wander.scenario;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.BooleanUtils;
import org.apache.commons.lang3.StringUtils;
import org.wander.model.InputException;
import org.wander.text.Words;
import org.wander.world.Mask;

/**
 * A setting of a world or learner type. It is required unless made {@link #optional} or given a default with {@link
 * #orElse}.
 */
public final class Setting<T> {
    /** What a value looks like. */
    public enum Kind {
        INTEGER,
        NUMBER,
        TEXT,
        CHOICE,
        FILE,
        LIST
    }

    /** How the items of a list are written. Each is kept as one text, with tabs between its parts. */
    enum Items {
        WORDS,
        /** Commas and brackets in one do not make it a list. */
        PATTERNS,
        /** They may be written as a mapping. */
        PAIRS,
        /** Each is a list of its own. */
        SEQUENCES,
        /** Each is a world, kept as YAML on one line. */
        WORLDS
    }

    /** The least and the greatest value of a numeric setting. */
    record Range(Number min, Number max) {}

    private static final Pattern THOUSANDS = Pattern.compile("\\d{1,3}(,\\d{3})+");

    /** "10.000" is ten to some people and ten thousand to others, so it is refused. */
    private static final Pattern DOTTED_THOUSANDS = Pattern.compile("\\d{1,3}\\.\\d{3}");

    private static final int MAX_DIGITS = 40;
    private final String name;
    private final String description;
    private final Form<T> form;
    private final boolean required;
    private final Optional<List<String>> defaultText;

    /** {@code reader} gives nothing for a value that is not what {@code expected} describes. */
    private record Form<T>(
            Kind kind,
            String expected,
            List<String> choices,
            Optional<Range> range,
            Items items,
            Function<List<String>, Optional<T>> reader) {}

    private Setting(
            String name, String description, Form<T> form, boolean required, Optional<List<String>> defaultText) {
        this.name = name;
        this.description = description;
        this.form = form;
        this.required = required;
        this.defaultText = defaultText;
    }

    public static Setting<Integer> integer(String name, String description, int min, int max) {
        return single(
                        name,
                        description,
                        Kind.INTEGER,
                        wholeRange(min, max),
                        List.of(),
                        text -> whole(text, min, max).map(Long::intValue))
                .within(min, max);
    }

    public static Setting<Long> longInteger(String name, String description, long min, long max) {
        return single(name, description, Kind.INTEGER, wholeRange(min, max), List.of(), text -> whole(text, min, max))
                .within(min, max);
    }

    public static Setting<Double> number(String name, String description, double min, double max) {
        String expected = "a number from " + plain(min) + " to " + plain(max);
        return single(
                        name,
                        description,
                        Kind.NUMBER,
                        expected,
                        List.of(),
                        text -> decimal(text)
                                .map(BigDecimal::doubleValue)
                                .filter(value -> value >= min && value <= max))
                .within(min, max);
    }

    public static Setting<String> text(String name, String description) {
        return single(name, description, Kind.TEXT, "a text", List.of(), Optional::of);
    }

    public static Setting<String> choice(String name, String description, List<String> choices) {
        return single(name, description, Kind.CHOICE, "one of " + String.join(", ", choices), choices, text -> {
            return choices.stream().filter(text::equalsIgnoreCase).findFirst();
        });
    }

    /** A choice of true or false, which is false unless it is given. It takes YAML's other words for them too. */
    public static Setting<Boolean> flag(String name, String description) {
        Function<String, Optional<Boolean>> reader = text -> Optional.ofNullable(BooleanUtils.toBooleanObject(text));
        return single(name, description, Kind.CHOICE, "true or false", List.of("true", "false"), reader)
                .orElse("false");
    }

    /** The path of a text file, which {@link Settings#file} gives the contents of. */
    public static Setting<String> file(String name, String description) {
        return single(name, description, Kind.FILE, "a path", List.of(), Optional::of);
    }

    public static Setting<List<String>> list(String name, String description) {
        return several(name, description, Items.WORDS, "a list of one or more texts", Optional::of);
    }

    static Setting<Mask> patterns(String name, String description) {
        return several(
                name,
                description,
                Items.PATTERNS,
                "a list of regular expressions",
                texts -> Optional.of(new Mask(texts)));
    }

    /** A mapping from names to texts. A text alone is its own name. */
    static Setting<Map<String, String>> named(String name, String description) {
        return several(
                name, description, Items.PAIRS, "a mapping of different names to texts, or a list of texts", items -> {
                    Map<String, String> texts = new LinkedHashMap<>();
                    items.forEach(item ->
                            texts.put(StringUtils.substringBefore(item, '\t'), item.substring(item.indexOf('\t') + 1)));
                    return Optional.of(texts).filter(all -> all.size() == items.size());
                });
    }

    /** A mapping from names to whole numbers. An item of a list may be written {@code name=number}. */
    static Setting<Map<String, Integer>> numbered(String name, String description, int min, int max) {
        return several(
                name,
                description,
                Items.PAIRS,
                "a mapping of different names, each to " + wholeRange(min, max),
                items -> {
                    Map<String, Integer> numbers = new LinkedHashMap<>();
                    for (String item : items) {
                        int split = Math.max(item.lastIndexOf('\t'), item.lastIndexOf('='));
                        whole(item.substring(split + 1), min, max)
                                .filter(_ -> split > 0)
                                .ifPresent(number -> numbers.put(item.substring(0, split), number.intValue()));
                    }
                    return Optional.of(numbers).filter(all -> all.size() == items.size());
                });
    }

    /** A list of lists of names. A plain list stands for one such. */
    static Setting<List<List<String>>> sequences(String name, String description) {
        return several(
                name,
                description,
                Items.SEQUENCES,
                "a list of lists of names",
                items -> Optional.of(items)
                        .filter(all -> !all.contains(""))
                        .map(all -> all.stream()
                                .map(item -> List.of(item.split("\t", -1)))
                                .toList()));
    }

    static Setting<List<Part>> worlds(String name, String description) {
        return several(
                name,
                description,
                Items.WORLDS,
                "one or more worlds",
                items -> Optional.of(items.stream()
                        .map(item -> ScenarioReader.world(name, item))
                        .toList()));
    }

    private static <T> Setting<T> several(
            String name, String description, Items items, String expected, Function<List<String>, Optional<T>> reader) {
        Form<T> form = new Form<>(
                Kind.LIST,
                expected,
                List.of(),
                Optional.empty(),
                items,
                texts -> texts.isEmpty() ? Optional.empty() : reader.apply(texts));
        return new Setting<>(name, description, form, true, Optional.empty());
    }

    Items items() {
        return form.items();
    }

    /** This setting with a default, written as a user would type it. */
    public Setting<T> orElse(String... typed) {
        return new Setting<>(name, description, form, false, Optional.of(List.of(typed)));
    }

    /** This setting, but it may be left out; read it with {@link Settings#find}. */
    public Setting<T> optional() {
        return new Setting<>(name, description, form, false, Optional.empty());
    }

    public String name() {
        return name;
    }

    public String description() {
        return description;
    }

    public Kind kind() {
        return form.kind();
    }

    /** The allowed values in words, such as "a whole number from 1 to 9". */
    public String expected() {
        return form.expected();
    }

    public List<String> choices() {
        return form.choices();
    }

    Optional<Range> range() {
        return form.range();
    }

    public boolean isRequired() {
        return required;
    }

    public Optional<List<String>> defaultText() {
        return defaultText;
    }

    /** What to tell a user who has left it out. */
    String missing() {
        return "'" + name + "' is missing: " + description;
    }

    /** Reads a value as typed, or throws an {@link InputException} that says what was expected. */
    public T parse(List<String> typed) {
        String found = (typed.size() == 1 ? "'" + typed.getFirst() + "'" : "the list " + typed).replace("\t", ": ");
        return form.reader()
                .apply(typed)
                .orElseThrow(() -> new InputException("'" + name + "' must be " + expected() + ", not " + found));
    }

    private static <T> Setting<T> single(
            String name,
            String description,
            Kind kind,
            String expected,
            List<String> choices,
            Function<String, Optional<T>> reader) {
        Form<T> form = new Form<>(
                kind,
                expected,
                choices,
                Optional.empty(),
                Items.WORDS,
                texts -> texts.size() == 1 ? reader.apply(texts.getFirst()) : Optional.empty());
        return new Setting<>(name, description, form, true, Optional.empty());
    }

    private Setting<T> within(Number min, Number max) {
        Form<T> ranged =
                new Form<>(kind(), expected(), choices(), Optional.of(new Range(min, max)), items(), form.reader());
        return new Setting<>(name, description, ranged, required, defaultText);
    }

    private static Optional<Long> whole(String text, long min, long max) {
        String digits = THOUSANDS.matcher(text).matches() ? text.replace(",", "") : text;
        return decimal(digits)
                .filter(value -> !DOTTED_THOUSANDS.matcher(text).matches())
                .filter(value -> value.compareTo(BigDecimal.valueOf(min)) >= 0)
                .filter(value -> value.compareTo(BigDecimal.valueOf(max)) <= 0)
                .filter(value -> value.stripTrailingZeros().scale() <= 0)
                .map(BigDecimal::longValue);
    }

    private static Optional<BigDecimal> decimal(String text) {
        try {
            return Optional.of(text.strip().replace("_", ""))
                    .filter(digits -> digits.length() <= MAX_DIGITS)
                    .map(BigDecimal::new);
        } catch (NumberFormatException _) {
            return Optional.empty();
        }
    }

    private static String wholeRange(long min, long max) {
        if (max == Long.MAX_VALUE) {
            return min == Long.MIN_VALUE ? "a whole number" : "a whole number, " + min + " or more";
        }
        return "a whole number from " + Words.number(min) + " to " + Words.number(max);
    }

    private static String plain(double value) {
        return Words.decimal(BigDecimal.valueOf(value));
    }
}
