package org.wander.scenario;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.wander.model.InputException;
import org.wander.text.Json;

/**
 * A value in a YAML file that knows its place, for errors. Scalars stay as typed: YAML's own conversions would turn an
 * action named {@code no} into false, and {@code 010} into 8.
 */
record YamlValue(String file, Node node) {

    private static final Pattern JSON = Pattern.compile("\\uFEFF?\\s*\\{");
    private static final char NO_BREAK_SPACE = '\u00a0';

    /** A key and its value. */
    record Entry(YamlValue key, YamlValue value) {}

    static YamlValue parse(String file, String text) {
        // JSON may be indented with tabs, which the parser refuses. In JSON, a tab is never part of a value.
        String yaml = JSON.matcher(text).lookingAt() ? text.replace('\t', ' ') : text;
        try {
            return new YamlValue(
                    file,
                    Yaml.compose(yaml)
                            .orElseThrow(() ->
                                    new InputException(file + ": it is empty; a scenario needs a list of 'robots'")));
        } catch (MarkedYamlEngineException e) {
            String context = StringUtils.isEmpty(e.getContext()) ? "" : " (" + e.getContext() + ")";
            String hint = text.indexOf(NO_BREAK_SPACE) < 0
                    ? ""
                    : "; the file has no-break spaces, which YAML reads as letters";
            throw new InputException(
                    place(file, e.getProblemMark()) + "not valid YAML: " + e.getProblem() + context + hint, e);
        } catch (YamlEngineException e) {
            throw new InputException(file + ": not valid YAML: " + e.getMessage(), e);
        }
    }

    boolean isMapping() {
        return node instanceof MappingNode;
    }

    boolean isList() {
        return node instanceof SequenceNode;
    }

    /** The text of a single value. {@code what} names the value in errors. */
    String text(String what) {
        if (!(node instanceof ScalarNode scalar)) {
            throw error(what + " must be a single value, not a " + (isList() ? "list" : "mapping"));
        }
        if (scalar.isPlain() && scalar.getValue().isEmpty()) {
            throw error(what + " has no value");
        }
        return scalar.getValue();
    }

    /** The same value as YAML on one line. */
    String flow() {
        if (isMapping()) {
            return entries("").stream()
                    .map(entry -> entry.key().flow() + ": " + entry.value().flow())
                    .collect(joining(", ", "{", "}"));
        }
        return isList()
                ? items().stream().map(YamlValue::flow).collect(joining(", ", "[", "]"))
                : Json.quoted(text("a setting"));
    }

    /** The items of a list. Anything else counts as a list of one. */
    List<YamlValue> items() {
        return node instanceof SequenceNode list
                ? list.getValue().stream()
                        .map(item -> new YamlValue(file, item))
                        .toList()
                : List.of(this);
    }

    /** Those whose value is {@code null} are left out, as not set. */
    List<Entry> entries(String what) {
        if (!(node instanceof MappingNode mapping)) {
            throw error(what + " must be a mapping, written as 'key: value' with a space after the colon");
        }
        List<Entry> entries = new ArrayList<>();
        for (NodeTuple tuple : mapping.getValue()) {
            if (!Yaml.isNull(tuple.getValueNode())) {
                entries.add(
                        new Entry(new YamlValue(file, tuple.getKeyNode()), new YamlValue(file, tuple.getValueNode())));
            }
        }
        return entries;
    }

    /** A mapping's values by their proper keys. An unknown or repeated key is an error. */
    Map<String, YamlValue> fields(String what, List<String> keys) {
        Map<String, YamlValue> fields = new LinkedHashMap<>();
        for (Entry entry : entries(what)) {
            String typed = entry.key().text("a key");
            String key = entry.key().here(() -> Names.require("key", typed, keys, name -> name));
            if (fields.put(key, entry.value()) != null) {
                throw entry.key().error("'" + key + "' is given twice");
            }
        }
        return fields;
    }

    /** Does something with this value, adding its place to any error. */
    <T> T here(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (InputException e) {
            throw new InputException(place(file, node.getStartMark()) + e.getMessage(), e);
        }
    }

    void check(Runnable checking) {
        boolean _ = here(() -> {
            checking.run();
            return true;
        });
    }

    InputException error(String problem) {
        return new InputException(place(file, node.getStartMark()) + problem);
    }

    private static String place(String file, Optional<Mark> mark) {
        return file + mark.map(at -> ":" + (at.getLine() + 1)).orElse("") + ": ";
    }
}
