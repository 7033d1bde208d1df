package org.wander.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.wander.format.Cells;
import org.wander.format.Log;

/** A robot's {@code trace.csv}: a {@link Log} of its answers. Each row goes to the system at once, so a kill loses none. */
public final class TraceFile implements Closeable {
    public static final String NAME = "trace.csv";

    private final RandomAccessFile file;

    /** Opens the file to add to it, and drops a last row that was cut short. */
    public TraceFile(Path folder, String robot, List<String> sensors) throws IOException {
        file = Rows.openToAppend(
                Files.createDirectories(ModelFiles.home(folder, robot)).resolve(NAME), Long.MAX_VALUE);
        if (file.length() == 0) {
            add(Log.EPISODE, Log.ACTION, sensors);
        }
    }

    public void add(String episode, String action, List<String> reading) throws IOException {
        Object[] cells = Stream.concat(Stream.of(episode, action), reading.stream())
                .map(Cells::guard)
                .toArray();
        StringBuilder row = new StringBuilder();
        Rows.CSV.printRecord(row, cells);
        file.write(row.toString().getBytes(UTF_8));
    }

    public void force() throws IOException {
        file.getFD().sync();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
