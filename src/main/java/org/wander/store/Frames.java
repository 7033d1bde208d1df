package org.wander.store;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.wander.sim.Binary;

/** Puts a checksum and a length before each entry of a file, so that a reader can tell where the sound ones end. */
public final class Frames {
    public static final int HEADER_BYTES = 2 * Integer.BYTES;

    private Frames() {}

    /** The content must not be empty. */
    public static byte[] around(byte[] content) {
        return Binary.bytesOf(out -> {
            out.writeInt(checksum(content));
            Binary.writeBytes(out, content);
        });
    }

    /** The next entry's content, or null if there is none, or it is cut short or damaged. */
    public static byte @Nullable [] next(DataInputStream in) throws IOException {
        try {
            int expected = in.readInt();
            byte[] content = Binary.readBytes(in);
            // A power cut can leave zeros, which would pass for empty entries.
            return content.length > 0 && checksum(content) == expected ? content : null;
        } catch (EOFException _) {
            return null;
        }
    }

    private static int checksum(byte[] content) {
        CRC32 crc = new CRC32();
        crc.update(content);
        return (int) crc.getValue();
    }
}
