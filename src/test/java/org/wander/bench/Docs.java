package org.wander.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.wander.model.Tables;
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

    /** Writes a long table to a CSV file, and gives the paragraph that stands for it in a page. */
    static String filed(String name, Table table, List<Trials> all) {
        return "Of %d runs, %d ended exact, and %d converged but were wrong. %s"
                .formatted(
                        all.stream().mapToInt(trials -> trials.results().size()).sum(),
                        all.stream().mapToLong(Trials::exactRuns).sum(),
                        all.stream().mapToLong(Trials::wronglyConverged).sum(),
                        filed(name, table));
    }

    /** The same, for a section that gives its own summary. */
    static String filed(String name, Table table) {
        Path file = Benchmarks.ROOT.resolve("docs/figures/" + name + ".csv");
        try {
            Files.createDirectories(file.getParent());
            try (CSVPrinter csv =
                    CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get().print(file, UTF_8)) {
                csv.printRecord(table.columns().stream().map(Table.Column::heading));
                for (int row : Tables.upTo(table.rowCount())) {
                    csv.printRecord(table.columns().stream()
                            .map(column -> column.cells().get(row).replaceAll(column.numeric() ? "," : "`", "")));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return "[%s.csv](figures/%1$s.csv) has all %d rows.\n".formatted(name, table.rowCount());
    }

    /** The least and greatest of some ratios. */
    static String range(DoubleStream ratios) {
        DoubleSummaryStatistics all = ratios.summaryStatistics();
        return times(all.getMin()) + " to " + times(all.getMax());
    }
}
