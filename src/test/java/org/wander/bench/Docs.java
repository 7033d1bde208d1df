package org.wander.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.wander.text.Table;
import org.wander.text.Words;

/** Figures as the docs show them. A section's figures stand between two comments that name it. */
final class Docs {
    private static final double BYTES_PER_MEGABYTE = 1e6;

    private Docs() {}

    static void replace(Path docs, String section, String figures) throws IOException {
        String begin = "<!-- benchmark " + section + " -->\n";
        String end = "<!-- end -->";
        Pattern place = Pattern.compile(Pattern.quote(begin) + ".*?" + end, Pattern.DOTALL);
        try (Stream<Path> files = Files.list(docs)) {
            for (Path page :
                    files.filter(file -> file.toString().endsWith(".md")).toList()) {
                Matcher found = place.matcher(Files.readString(page));
                if (found.find()) {
                    Files.writeString(page, found.replaceFirst(Matcher.quoteReplacement(begin + figures + end)));
                }
            }
        }
    }

    static String markdown(Table table) {
        StringBuilder text = new StringBuilder(row(table, Table.Column::heading));
        text.append(row(table, column -> column.numeric() ? "--:" : "---"));
        for (int i = 0; i < table.rowCount(); i++) {
            int index = i;
            text.append(row(table, column -> column.cells().get(index)));
        }
        return text.toString();
    }

    private static String row(Table table, Function<Table.Column, String> cell) {
        return table.columns().stream().map(cell).collect(joining(" | ", "| ", " |\n"));
    }

    /** Infinity is a median that most runs never reached, and NaN a figure that does not exist. */
    static String moves(double moves) {
        return Double.isNaN(moves) ? "" : Double.isInfinite(moves) ? "never" : Words.number((long) moves);
    }

    static double geometricMean(DoubleStream figures) {
        return Math.exp(figures.map(Math::log).average().orElse(Double.NaN));
    }

    static String times(double ratio) {
        return Double.isFinite(ratio) && ratio > 0 ? String.format(Locale.ROOT, "%.1f", ratio) : "";
    }

    static String seconds(double seconds) {
        return String.format(Locale.ROOT, seconds < 10 ? "%.2f" : "%.0f", seconds);
    }

    static String megabytes(long bytes) {
        return Words.number(Math.round((double) bytes / BYTES_PER_MEGABYTE));
    }

    static String exactRuns(Trials trials) {
        return trials.exactRuns() + "/" + trials.results().size();
    }
}
