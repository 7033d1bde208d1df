package org.wander.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamReadException;

/**
 * A parsed JSON object with typed access. Jackson's own tree would add a third of a second of class loading to every
 * run. A missing key or a wrong type is an {@link IllegalArgumentException} that names the key.
 */
final class JsonObject {
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    private JsonObject() {}

    static JsonObject parse(JsonParser json) {
        if (json.nextToken() != JsonToken.START_OBJECT) {
            throw new StreamReadException(json, "expected a JSON object");
        }
        return readObject(json);
    }

    Set<String> keys() {
        return fields.keySet();
    }

    <T> T get(String key, Class<T> type) {
        return cast(fields.get(key), key, type);
    }

    <T> @Nullable T getOrNull(String key, Class<T> type) {
        return fields.get(key) == null ? null : get(key, type);
    }

    double number(String key) {
        double number = get(key, Number.class).doubleValue();
        if (!Double.isFinite(number)) {
            throw new IllegalArgumentException("\"" + key + "\" is out of range");
        }
        return number;
    }

    <T> List<T> list(String key, Class<T> type) {
        List<T> items = new ArrayList<>();
        for (Object item : get(key, List.class)) {
            items.add(cast(item, key, type));
        }
        return items;
    }

    private static <T> T cast(@Nullable Object value, String key, Class<T> type) {
        if (value == null || !type.isInstance(value)) {
            throw new IllegalArgumentException(
                    "\"" + key + "\" " + (value == null ? "is missing" : "holds the wrong kind of value"));
        }
        return type.cast(value);
    }

    private static JsonObject readObject(JsonParser json) {
        JsonObject object = new JsonObject();
        for (String key = json.nextName(); key != null; key = json.nextName()) {
            json.nextToken();
            object.fields.put(key, readValue(json));
        }
        return object;
    }

    private static List<@Nullable Object> readArray(JsonParser json) {
        List<@Nullable Object> items = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            items.add(readValue(json));
        }
        return items;
    }

    private static @Nullable Object readValue(JsonParser json) {
        return switch (json.currentToken()) {
            case START_OBJECT -> readObject(json);
            case START_ARRAY -> readArray(json);
            case VALUE_STRING -> json.getString();
            case VALUE_NUMBER_INT -> json.getLongValue();
            case VALUE_NUMBER_FLOAT -> json.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            default -> null;
        };
    }
}
