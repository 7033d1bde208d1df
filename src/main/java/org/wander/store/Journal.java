package org.wander.store;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.wander.sim.Binary;

/**
 * The answers that real worlds gave after a checkpoint. Each goes to the system as it arrives, so that killing the
 * process loses none.
 */
public final class Journal implements Closeable {
    private final Path file;
    private @Nullable FileOutputStream out;

    /**
     * An answer; or, with one of these constants for its action, the news that the robot's program was
     * started again or gave none.
     *
     * @param ticksBefore how many ticks the robot had taken
     */
    public record Entry(String robot, long ticksBefore, int action, List<String> reading) {
        public static final int BREAK = -1;
        public static final int UNANSWERED = -2;
        public static final int LOST_HELPER = -3;
    }

    Journal(Path file) {
        this.file = file;
    }

    public void add(Entry entry) throws IOException {
        byte[] content = Binary.bytesOf(to -> {
            Binary.writeText(to, entry.robot());
            to.writeLong(entry.ticksBefore());
            to.writeInt(entry.action());
            Binary.writeList(to, entry.reading(), Binary::writeText);
        });
        if (out == null) {
            out = new FileOutputStream(file.toFile());
            AtomicFiles.forceEntryOf(file);
        }
        out.write(Frames.around(content));
    }

    /** Waits until the entries are on the disk, where they also survive a power cut. */
    public void force() throws IOException {
        if (out != null) {
            out.getFD().sync();
        }
    }

    @Override
    public void close() throws IOException {
        if (out != null) {
            out.close();
        }
    }

    /** Passes on a journal's entries, up to the first that is cut short or damaged. */
    public static void forEach(Path file, Consumer<Entry> action) throws IOException {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            for (byte[] content = Frames.next(in); content != null; content = Frames.next(in)) {
                DataInputStream entry = Binary.input(content);
                action.accept(new Entry(
                        Binary.readText(entry),
                        entry.readLong(),
                        entry.readInt(),
                        Binary.readList(entry, Binary::readText)));
            }
        }
    }
}
