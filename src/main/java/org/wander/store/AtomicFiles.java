package org.wander.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Replaces files in one step: a reader sees the old content or the new, and a failure leaves the old. */
public final class AtomicFiles {
    /** Writes a file that may be too large to hold in memory. It must flush what it buffers, and not close. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFiles() {}

    public static void write(Path file, String text) throws IOException {
        write(file, text.getBytes(UTF_8));
    }

    public static void write(Path file, byte[] content) throws IOException {
        replace(file, out -> out.write(content), false);
    }

    public static void stream(Path file, Content content) throws IOException {
        replace(file, content, false);
    }

    /** Also waits until the file and its entry in the folder are on the disk, so that it survives a power cut. */
    public static void writeDurably(Path file, byte[] content) throws IOException {
        replace(file, out -> out.write(content), true);
        forceEntryOf(file);
    }

    /** Waits until the folder's record of a new file is on the disk, where the file system can tell. */
    static void forceEntryOf(Path file) {
        try (FileChannel folder = FileChannel.open(file.toAbsolutePath().getParent())) {
            folder.force(true);
        } catch (IOException _) {
            // Windows and some network mounts cannot do this for a folder.
        }
    }

    private static void replace(Path file, Content content, boolean durably) throws IOException {
        // Not a random name, so that the next write clears away what a killed process left.
        Path draft = file.resolveSibling(
                "." + file.getFileName() + "." + Thread.currentThread().threadId() + ".tmp");
        try {
            Files.deleteIfExists(draft);
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                content.writeTo(out);
                if (durably) {
                    out.getFD().sync();
                }
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
