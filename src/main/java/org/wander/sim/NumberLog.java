package org.wander.sim;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** A growing sequence of small numbers, kept compressed: millions of actions take a few megabytes. */
final class NumberLog {
    private static final int CHUNK = 1 << 15;

    private final List<byte[]> chunks = new ArrayList<>();
    private final IntArrayList tail = new IntArrayList();

    void add(int number) {
        tail.add(number);
        if (tail.size() == CHUNK) {
            chunks.add(pack(tail.toIntArray()));
            tail.clear();
        }
    }

    void write(DataOutput out) throws IOException {
        List<byte[]> all = new ArrayList<>(chunks);
        all.add(pack(tail.toIntArray()));
        Binary.writeList(out, all, Binary::writeBytes);
    }

    static PrimitiveIterator.OfInt read(DataInputStream in) throws IOException {
        return Binary.readList(in, Binary::readBytes).stream()
                .flatMapToInt(chunk -> Arrays.stream(unpack(chunk)))
                .iterator();
    }

    private static byte[] pack(int[] numbers) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (DataOutputStream out = new DataOutputStream(new DeflaterOutputStream(bytes, deflater))) {
            Binary.writeInts(out, numbers);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return bytes.toByteArray();
    }

    private static int[] unpack(byte[] chunk) {
        try (DataInputStream in = new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(chunk)))) {
            return Binary.readInts(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
