package org.wander.format;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.wander.model.InputException;
import org.wander.text.Words;

/**
 * The ticks that a log file records.
 *
 * @param name the file's, for messages
 */
public record Log(String name, List<String> sensors, List<Row> rows) {
    public static final String ACTION = "action";
    public static final String EPISODE = "episode";

    /** One tick. Before a row that begins a stretch, the world may have been in any state. */
    public record Row(long line, boolean beginsStretch, String action, List<String> reading) {}

    /** Reads a log's text, or throws an {@link InputException} that names the line and the cause. */
    public static Log read(String name, String text) {
        return new LogReader(new Source(name, text)).read();
    }

    /** The same with only these sensors, in this order. A lone sensor matches a lone column of any name. */
    public Log withSensors(List<String> wanted) {
        int[] columns = wanted.size() == 1 && sensors.size() == 1
                ? new int[1]
                : wanted.stream().mapToInt(this::columnOf).toArray();
        return with(
                wanted, reading -> Arrays.stream(columns).mapToObj(reading::get).toList());
    }

    public Log withValues(UnaryOperator<String> change) {
        return with(sensors, reading -> reading.stream().map(change).toList());
    }

    private Log with(List<String> names, UnaryOperator<List<String>> change) {
        return new Log(
                name,
                names,
                rows.stream()
                        .map(row -> new Row(row.line(), row.beginsStretch(), row.action(), change.apply(row.reading())))
                        .toList());
    }

    private int columnOf(String sensor) {
        int column = indexIn(sensors, sensor);
        if (column < 0) {
            throw new InputException(name + ": no column is named after the sensor " + Words.quoted(sensor)
                    + "; the header has " + String.join(", ", sensors));
        }
        return column;
    }

    /** Where the name is, or else the only one that differs from it in letter case alone; or -1. */
    public static int indexIn(List<String> names, String name) {
        if (names.contains(name)) {
            return names.indexOf(name);
        }
        List<String> alike = names.stream().filter(name::equalsIgnoreCase).toList();
        return alike.size() == 1 ? names.indexOf(alike.getFirst()) : -1;
    }

    public InputException error(Row row, String cause) {
        return new Source(name, "").error((int) row.line(), cause);
    }
}
