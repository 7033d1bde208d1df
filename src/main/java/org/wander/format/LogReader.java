package org.wander.format;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.ObjectUtils;
import org.wander.text.Words;

/** Reads a CSV log. Its header is the first row with a cell named {@code action}, and shows what separates the cells. */
final class LogReader {
    private static final int MAX_ROWS = 4_000_000;
    private static final int MAX_LINES_ABOVE_HEADER = 100;
    private static final Pattern HEADER =
            Pattern.compile("(?i)(?:^|(?<before>[,;\\t|]))[ \"]*" + Log.ACTION + "[ \"]*(?:(?<after>[,;\\t|])|$)");

    private final Source source;
    private final List<Log.Row> rows = new ArrayList<>();

    /** A long log has few different cells. */
    private final Map<List<String>, List<String>> readings = new HashMap<>();

    private final Map<String, String> actions = new HashMap<>();
    private List<String> header = List.of();
    private int actionColumn;
    private int episodeColumn;
    private int[] sensorColumns = {};
    private String episode = "";
    private boolean beginsStretch = true;

    LogReader(Source source) {
        this.source = source;
    }

    Log read() {
        List<String> top = source.text().lines().limit(MAX_LINES_ABOVE_HEADER).toList();
        for (int above = 0; above < top.size(); above++) {
            Matcher found = HEADER.matcher(top.get(above));
            String separator =
                    found.find() ? ObjectUtils.firstNonNull(found.group("after"), found.group("before")) : null;
            if (separator != null) {
                return readBelow(above, separator);
            }
        }
        throw source.error(
                "a log needs a header with '" + Log.ACTION + "' and the name of each sensor, such as: action,reading");
    }

    private Log readBelow(int linesAbove, String separator) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        String table = source.text().split("\\r\\n?|\\n", linesAbove + 1)[linesAbove];
        try (CSVParser parser = CSVParser.parse(table, format)) {
            for (CSVRecord row : parser) {
                take(row.stream().map(Cells::unguard).toList(), linesAbove + (int) parser.getCurrentLineNumber());
            }
        } catch (IOException | UncheckedIOException _) {
            int line = rows.isEmpty() ? linesAbove + 1 : (int) rows.getLast().line();
            throw source.error(line + 1, "the quotes do not match; put a cell that holds one in quotes, and double it");
        }
        if (rows.isEmpty()) {
            throw source.error("the log has no rows below its header");
        }
        return new Log(
                source.name(),
                Arrays.stream(sensorColumns).mapToObj(header::get).toList(),
                rows);
    }

    private void take(List<String> cells, int line) {
        if (header.isEmpty()) {
            takeHeader(cells, line);
        } else if (cells.equals(header)) {
            // One log has been put after another.
            beginsStretch = true;
        } else if (!cells.stream().allMatch(String::isEmpty)) {
            takeTick(cells, line);
        }
    }

    private void takeHeader(List<String> cells, int line) {
        header = cells;
        List<String> folded =
                cells.stream().map(cell -> cell.toLowerCase(Locale.ROOT)).toList();
        actionColumn = folded.indexOf(Log.ACTION);
        episodeColumn = folded.indexOf(Log.EPISODE);
        sensorColumns = IntStream.range(0, cells.size())
                .filter(column -> column != actionColumn
                        && column != episodeColumn
                        && !cells.get(column).isEmpty())
                .toArray();
        long names =
                Arrays.stream(sensorColumns).mapToObj(cells::get).distinct().count();
        if (actionColumn < 0 || names == 0 || names < sensorColumns.length) {
            throw source.error(line, "the header needs '" + Log.ACTION + "', and a different name for each sensor");
        }
    }

    private void takeTick(List<String> cells, int line) {
        int last = Math.max(Math.max(actionColumn, episodeColumn), sensorColumns[sensorColumns.length - 1]);
        if (cells.size() <= last || cells.stream().skip(last + 1L).anyMatch(cell -> !cell.isEmpty())) {
            throw source.error(
                    line,
                    "the row has " + Words.count(cells.size(), "cell") + " and the header has " + (last + 1)
                            + (cells.size() > last ? "; put a value that holds the separator in quotes" : ""));
        }
        if (cells.get(actionColumn).isEmpty()) {
            throw source.error(line, "the row has no action");
        }
        if (rows.size() == MAX_ROWS) {
            throw source.error(line, "the log is too long: the limit is " + Words.count(MAX_ROWS, "row"));
        }
        // People often fill in only the first row of an episode.
        if (episodeColumn >= 0
                && !cells.get(episodeColumn).isEmpty()
                && !cells.get(episodeColumn).equals(episode)) {
            episode = cells.get(episodeColumn);
            beginsStretch = true;
        }
        List<String> reading = Arrays.stream(sensorColumns).mapToObj(cells::get).toList();
        rows.add(new Log.Row(
                line,
                beginsStretch,
                actions.computeIfAbsent(cells.get(actionColumn), same -> same),
                readings.computeIfAbsent(reading, same -> same)));
        beginsStretch = false;
    }
}
