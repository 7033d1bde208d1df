package org.wander.report.chart;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Encodes a chart's image as PNG. ImageIO tries every filter on every row, which would take longer than drawing. */
final class PngEncoder {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;

    /** Eight bits for each of red, green and blue; standard compression and filters; no interlacing. */
    private static final byte[] PIXEL_FORMAT = {8, 2, 0, 0, 0};

    private static final int CHANNELS = 3;
    private static final int QUICK_COMPRESSION = 3;
    private static final int DOTS_PER_METRE_AT_300_DPI = 11_811;
    private static final byte[] IN_METRES = {1};

    private PngEncoder() {}

    /** The image must be of {@link BufferedImage#TYPE_INT_RGB}. */
    static byte[] encode(BufferedImage image) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(png);
        out.writeLong(SIGNATURE);
        writeChunk(out, "IHDR", dimensions(image.getWidth(), image.getHeight(), PIXEL_FORMAT));
        writeChunk(out, "pHYs", dimensions(DOTS_PER_METRE_AT_300_DPI, DOTS_PER_METRE_AT_300_DPI, IN_METRES));
        writeChunk(out, "IDAT", compress(image));
        writeChunk(out, "IEND", new byte[0]);
        return png.toByteArray();
    }

    private static byte[] dimensions(int across, int down, byte[] rest) {
        return ByteBuffer.allocate(2 * Integer.BYTES + rest.length)
                .putInt(across)
                .putInt(down)
                .put(rest)
                .array();
    }

    private static byte[] compress(BufferedImage image) throws IOException {
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(QUICK_COMPRESSION);
        try (DeflaterOutputStream rows = new DeflaterOutputStream(compressed, deflater)) {
            // A row's first byte stays 0, for no filter.
            byte[] row = new byte[1 + CHANNELS * image.getWidth()];
            for (int pixel = 0; pixel < pixels.length; ) {
                for (int at = 1; at < row.length; pixel++) {
                    row[at++] = (byte) (pixels[pixel] >> 16);
                    row[at++] = (byte) (pixels[pixel] >> 8);
                    row[at++] = (byte) pixels[pixel];
                }
                rows.write(row);
            }
        } finally {
            deflater.end();
        }
        return compressed.toByteArray();
    }

    private static void writeChunk(DataOutputStream out, String type, byte[] data) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(type.getBytes(US_ASCII));
        checksum.update(data);
        out.writeInt(data.length);
        out.writeBytes(type);
        out.write(data);
        out.writeInt((int) checksum.getValue());
    }
}
