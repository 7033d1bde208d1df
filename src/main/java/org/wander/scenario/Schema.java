package org.wander.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.wander.text.Json;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/**
 * A JSON Schema, immutable, with its keywords in the order given.
 *
 * @param keywords each value is a text, a number or a boolean, or a list or map of those
 */
record Schema(Map<String, Object> keywords) {
    static Schema of(String keyword, Object value) {
        return new Schema(Map.of(keyword, plain(value)));
    }

    private static Object plain(Object value) {
        return switch (value) {
            case Schema schema -> schema.keywords;
            case List<?> items -> items.stream().map(Schema::plain).toList();
            case Map<?, ?> named -> {
                Map<Object, Object> each = new LinkedHashMap<>(named);
                each.replaceAll((_, inner) -> plain(inner));
                yield each;
            }
            default -> value;
        };
    }

    static Schema ref(String definition) {
        return of("$ref", "#/definitions/" + definition);
    }

    static Schema anyOf(List<Schema> choices) {
        List<Schema> distinct = choices.stream().distinct().toList();
        return distinct.size() == 1 ? distinct.getFirst() : of("anyOf", distinct);
    }

    /** A mapping that has no other keys. */
    static Schema mapping(Map<String, Schema> properties, List<String> required) {
        Schema mapping = of("type", "object").with("properties", properties).with("additionalProperties", false);
        return required.isEmpty() ? mapping : mapping.with("required", required);
    }

    /** A list of one or more of these. */
    Schema list() {
        return of("type", "array").with("minItems", 1).with("items", this);
    }

    Schema with(String keyword, Object value) {
        return and(of(keyword, value));
    }

    Schema and(Schema more) {
        Map<String, Object> all = new LinkedHashMap<>(keywords);
        all.putAll(more.keywords);
        return new Schema(all);
    }

    Schema described(String description) {
        return of("description", description).and(this);
    }

    String toJson() {
        Separators separators = Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER);
        PrettyPrinter printer =
                new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return new String(Json.document(printer, json -> json.writePOJO(keywords)), UTF_8);
    }
}
