package org.wander.text;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.core.json.JsonFactory;

/** Writes JSON with Jackson's core alone, as its data binding takes a third of a second to load. */
public final class Json {
    private Json() {}

    public static String quoted(String text) {
        return '"' + String.valueOf(JsonStringEncoder.getInstance().quoteAsCharArray(text)) + '"';
    }

    /** A document in UTF-8, with a line end after it. The generator takes maps, lists, numbers, text and null as POJOs. */
    public static byte[] document(PrettyPrinter printer, Consumer<JsonGenerator> content) {
        ObjectWriteContext context = new ObjectWriteContext.Base() {
            @Override
            public PrettyPrinter getPrettyPrinter() {
                return printer;
            }

            @Override
            public void writeValue(JsonGenerator json, Object value) {
                write(json, value);
            }
        };
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = new JsonFactory().createGenerator(context, bytes)) {
            content.accept(json);
            json.writeRaw('\n');
        }
        return bytes.toByteArray();
    }

    private static void write(JsonGenerator json, Object value) {
        switch (value) {
            case Map<?, ?> properties -> {
                json.writeStartObject();
                properties.forEach((name, each) -> json.writePOJOProperty(name.toString(), each));
                json.writeEndObject();
            }
            case List<?> items -> {
                json.writeStartArray();
                items.forEach(json::writePOJO);
                json.writeEndArray();
            }

            case Boolean truth -> json.writeBoolean(truth);
            case Number number -> json.writeNumber(number.toString());
            default -> json.writeString(value.toString());
        }
    }
}
