package org.wander.scenario;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A JSON Schema, immutable, with its keywords in the order given.
 *
 * @param keywords each value is a text, a number, a boolean or a schema, or a list or map of those
 */
record Schema(Map<String, Object> keywords) {
    static Schema of(String keyword, Object value) {
        return new Schema(Map.of(keyword, value));
    }

    static Schema ref(String definition) {
        return of("$ref", "#/definitions/" + definition);
    }

    static Schema anyOf(List<Schema> choices) {
        List<Schema> distinct = choices.stream().distinct().toList();
        return distinct.size() == 1 ? distinct.get(0) : of("anyOf", distinct);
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
        Separators separators =
                Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.setPrettyPrinter(
                    new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n")));
            write(json, this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text + "\n";
    }

    private static void write(JsonGenerator json, Object value) throws IOException {
        if (value instanceof Schema schema) {
            write(json, schema.keywords);
        } else if (value instanceof Map<?, ?> fields) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                json.writeFieldName(field.getKey().toString());
                write(json, field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(json, item);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }
}
