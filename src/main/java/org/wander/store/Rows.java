package org.wander.store;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.apache.commons.csv.CSVFormat;

/** CSV files that grow a row at a time, and whose last row may have been cut short. */
final class Rows {
    static final CSVFormat CSV =
            CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();

    private Rows() {}

    /** Keeps the whole rows among the first so many bytes, and goes to their end. */
    static RandomAccessFile openToAppend(Path path, long mostBytes) throws IOException {
        RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw");
        try {
            long kept = endOfWhole(file, mostBytes);
            file.setLength(kept);
            file.seek(kept);
            return file;
        } catch (IOException e) {
            file.close();
            throw e;
        }
    }

    /** The position after the last line end within the first so many bytes. */
    static long endOfWhole(RandomAccessFile file, long mostBytes) throws IOException {
        for (long end = Math.min(mostBytes, file.length()); end > 0; end--) {
            file.seek(end - 1);
            if (file.read() == '\n') {
                return end;
            }
        }
        return 0;
    }
}
