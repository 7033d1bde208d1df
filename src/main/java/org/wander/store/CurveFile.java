package org.wander.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.RandomAccessFile;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.BoundedInputStream;
import org.wander.format.Cells;
import org.wander.model.InputException;
import org.wander.sim.CurvePoint;
import org.wander.sim.Phase;
import org.wander.text.Words;

/** A run's {@code curve.csv}, which grows while the run goes on. The robots' rows are interleaved. */
public final class CurveFile implements Closeable {
    public static final String NAME = "curve.csv";

    /** A file that was begun with only the first of these goes on with those. */
    private static final List<String> COLUMNS = List.of(
            "robot", "tick", "accuracy", "model_size", "horizon", "next_reading", "chance", "right_edges", "phase");

    private static final int LEAST_COLUMNS = 5;
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final int DECIMALS = 6;

    private final RandomAccessFile file;
    private final Writer rows;
    private final int columns;

    private CurveFile(RandomAccessFile file) throws IOException {
        this.file = file;
        long end = file.getFilePointer();
        file.seek(0);
        String header = file.readLine();
        columns = header == null ? COLUMNS.size() : Math.min(COLUMNS.size(), header.split(",", -1).length);
        file.seek(end);
        this.rows = new BufferedWriter(new OutputStreamWriter(new FileOutputStream(file.getFD()), UTF_8));
    }

    /**
     * Opens the file to add points after its first {@code keepBytes} bytes, and drops the rest.
     *
     * @param keepBytes 0 for a new file, or a length that {@link #flush} returned
     * @throws InputException if those bytes are damaged; the file is then left as it is
     */
    public static CurveFile open(Path folder, long keepBytes) throws IOException {
        requireSound(folder.resolve(NAME), keepBytes);
        CurveFile curve = new CurveFile(Rows.openToAppend(folder.resolve(NAME), keepBytes));
        if (curve.file.length() == 0) {
            Rows.CSV.printRecord(curve.rows, COLUMNS.toArray());
        }
        return curve;
    }

    private static void requireSound(Path path, long bytes) {
        try {
            if (Files.exists(path)) {
                parse(path, bytes, point -> {});
            }
        } catch (InputException e) {
            throw new InputException(e.getMessage() + "; move it away to go on with a new curve", e);
        }
    }

    /** Appends a point. A failure to write is an {@link UncheckedIOException}. */
    public void add(CurvePoint point) {
        try {
            List<Object> cells = List.of(
                    Cells.guard(point.robot()),
                    point.tick(),
                    decimal(point.accuracy()),
                    point.modelSize(),
                    decimal(point.horizon()),
                    decimal(point.nextReading()),
                    decimal(point.chance()),
                    decimal(point.rightEdges()),
                    point.phase() == null ? "" : point.phase().label());
            Rows.CSV.printRecord(rows, cells.subList(0, columns).toArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Forces every point so far to the disk, and returns the file's length. */
    public long flush() throws IOException {
        rows.flush();
        file.getFD().sync();
        return file.length();
    }

    @Override
    public void close() throws IOException {
        try (file) {
            rows.flush();
        }
    }

    /**
     * Passes on the points in the file's order, leaving out a last line that is still being written.
     *
     * @throws InputException if the file is missing or damaged
     */
    public static void forEach(Path folder, Consumer<CurvePoint> action) {
        Path path = folder.resolve(NAME);
        if (!Files.isRegularFile(path)) {
            throw new InputException(path + ": no such file");
        }
        parse(path, Long.MAX_VALUE, action);
    }

    private static void parse(Path path, long maxBytes, Consumer<CurvePoint> action) {
        try (CSVParser parser = Rows.CSV.parse(wholeLines(path, maxBytes))) {
            int columns = 0;
            for (CSVRecord row : parser) {
                try {
                    if (row.getRecordNumber() == 1) {
                        columns = knownColumns(row);
                    } else {
                        action.accept(parsePoint(row.stream().limit(columns).toList()));
                    }
                } catch (IllegalArgumentException e) {
                    throw new InputException(
                            path + ":" + parser.getCurrentLineNumber() + ": damaged: expected "
                                    + String.join(",", COLUMNS.subList(0, LEAST_COLUMNS)),
                            e);
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(path + ": cannot be read: " + e.getMessage(), e);
        }
    }

    /** How many of the header's first columns are ours. A user may have added others. */
    private static int knownColumns(CSVRecord header) {
        int known = (int) IntStream.range(0, Math.min(header.size(), COLUMNS.size()))
                .takeWhile(column ->
                        header.get(column).replace(BYTE_ORDER_MARK, "").equals(COLUMNS.get(column)))
                .count();
        if (known < LEAST_COLUMNS) {
            throw new IllegalArgumentException("not the header");
        }
        return known;
    }

    private static CurvePoint parsePoint(List<String> row) {
        if (row.size() < LEAST_COLUMNS) {
            throw new IllegalArgumentException("too few values");
        }
        long tick = Long.parseLong(row.get(1));
        double accuracy = Double.parseDouble(row.get(2));
        int modelSize = Integer.parseInt(row.get(3));
        double horizon = number(row, "horizon");
        if (tick < 0
                || !(accuracy >= 0 && accuracy <= 1)
                || modelSize < 0
                || horizon < 0
                || horizon > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("a value is out of range");
        }
        return new CurvePoint(
                Cells.unguard(row.getFirst()),
                tick,
                accuracy,
                modelSize,
                horizon,
                number(row, "next_reading"),
                number(row, "chance"),
                number(row, "right_edges"),
                cell(row, "phase")
                        .map(label -> Phase.valueOf(label.toUpperCase(Locale.ROOT)))
                        .orElse(null));
    }

    private static double number(List<String> row, String column) {
        return cell(row, column).map(Double::parseDouble).orElse(Double.NaN);
    }

    private static Optional<String> cell(List<String> row, String column) {
        return row.stream().skip(COLUMNS.indexOf(column)).findFirst().filter(text -> !text.isEmpty());
    }

    private static Reader wholeLines(Path path, long maxBytes) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
            long end = Rows.endOfWhole(file, maxBytes);
            return new InputStreamReader(
                    BoundedInputStream.builder().setPath(path).setMaxCount(end).get(), UTF_8);
        }
    }

    /** A number without an exponent or trailing zeros; nothing for NaN. */
    private static String decimal(double value) {
        if (Double.isNaN(value)) {
            return "";
        }
        long digits = Math.round(value * Math.pow(10, DECIMALS));
        return Words.decimal(BigDecimal.valueOf(digits, DECIMALS));
    }
}
