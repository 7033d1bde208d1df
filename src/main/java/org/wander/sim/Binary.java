package org.wander.sim;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The pieces that checkpoints are made of. Whatever has a length is preceded by it. */
public final class Binary {
    private Binary() {}

    /** Writes something. */
    @FunctionalInterface
    public interface Content {
        void writeTo(DataOutput out) throws IOException;
    }

    /** Writes one item of a list. */
    @FunctionalInterface
    public interface ItemWriter<T> {
        void write(DataOutput out, T item) throws IOException;
    }

    /** Reads one item of a list. */
    @FunctionalInterface
    public interface ItemReader<T> {
        T read(DataInputStream in) throws IOException;
    }

    public static byte[] bytesOf(Content content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            content.writeTo(new DataOutputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static DataInputStream input(byte[] bytes) {
        return new DataInputStream(new ByteArrayInputStream(bytes));
    }

    public static void writeBytes(DataOutput out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    /** Allocates only as the bytes arrive, so a damaged length cannot exhaust the heap. */
    public static byte[] readBytes(DataInputStream in) throws IOException {
        int length = in.readInt();
        byte[] bytes = in.readNBytes(Math.max(0, length));
        if (bytes.length != length) {
            throw new EOFException("it is cut short");
        }
        return bytes;
    }

    public static void writeText(DataOutput out, String text) throws IOException {
        writeBytes(out, text.getBytes(UTF_8));
    }

    public static String readText(DataInputStream in) throws IOException {
        return new String(readBytes(in), UTF_8);
    }

    static void writeInts(DataOutput out, int[] ints) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(ints.length * Integer.BYTES);
        bytes.asIntBuffer().put(ints);
        writeBytes(out, bytes.array());
    }

    static int[] readInts(DataInputStream in) throws IOException {
        byte[] bytes = readBytes(in);
        int[] ints = new int[bytes.length / Integer.BYTES];
        ByteBuffer.wrap(bytes).asIntBuffer().get(ints);
        return ints;
    }

    public static <T> void writeList(DataOutput out, Collection<T> items, ItemWriter<T> writer) throws IOException {
        out.writeInt(items.size());
        for (T item : items) {
            writer.write(out, item);
        }
    }

    public static <T> void writeMap(DataOutput out, Map<String, T> map, ItemWriter<T> writer) throws IOException {
        writeList(out, map.entrySet(), (to, entry) -> {
            writeText(to, entry.getKey());
            writer.write(to, entry.getValue());
        });
    }

    public static <T> Map<String, T> readMap(DataInputStream in, ItemReader<T> reader) throws IOException {
        Map<String, T> map = new TreeMap<>();
        readList(in, from -> Map.entry(readText(from), reader.read(from)))
                .forEach(entry -> map.put(entry.getKey(), entry.getValue()));
        return map;
    }

    public static <T> List<T> readList(DataInputStream in, ItemReader<T> reader) throws IOException {
        List<T> items = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            items.add(reader.read(in));
        }
        return items;
    }
}
