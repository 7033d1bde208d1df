package org.wander.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import org.wander.model.InputException;

/** The sole right to write a folder. The system releases it when the process ends, however that happens. */
public final class FolderLock implements Closeable {
    private static final String NAME = ".lock";

    private final FileChannel channel;

    private FolderLock(FileChannel channel) {
        this.channel = channel;
    }

    /** Locks a folder that exists, or throws an {@link InputException} if it is in use. */
    public static FolderLock acquire(Path folder) throws IOException {
        return acquire(folder, FileChannel.open(folder.resolve(NAME), CREATE, WRITE));
    }

    static FolderLock acquire(Path folder, FileChannel channel) throws IOException {
        boolean locked;
        try {
            locked = channel.tryLock() != null;
        } catch (OverlappingFileLockException _) {
            locked = false;
        } catch (IOException _) {
            // Some network mounts have none, and a run there is better than no run.
            locked = true;
        }
        if (!locked) {
            channel.close();
            throw new InputException(folder + ": another wander process is writing to this folder");
        }
        return new FolderLock(channel);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
