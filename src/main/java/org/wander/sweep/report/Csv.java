package org.wander.sweep.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.wander.store.AtomicFiles;
import org.wander.text.Words;

/** Writes tables that pandas and R read with no options: a missing value is empty, and infinity is {@code Inf}. */
final class Csv {
    private static final CSVFormat FORMAT =
            CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();
    private static final int DECIMALS = 6;

    private final CSVPrinter printer;

    private Csv(CSVPrinter printer) {
        this.printer = printer;
    }

    /** Replaces the file in one step. */
    static void write(Path file, IOConsumer<Csv> rows) throws IOException {
        AtomicFiles.stream(file, out -> {
            CSVPrinter printer = new CSVPrinter(new BufferedWriter(new OutputStreamWriter(out, UTF_8)), FORMAT);
            rows.accept(new Csv(printer));
            printer.flush();
        });
    }

    Csv add(@Nullable Object... values) throws IOException {
        return addAll(Arrays.asList(values));
    }

    Csv addAll(List<? extends @Nullable Object> values) throws IOException {
        for (Object value : values) {
            if (value instanceof Boolean truth) {
                // R would take the lower case for text.
                printer.print(truth ? "TRUE" : "FALSE");
            } else {
                printer.print(value instanceof Double number ? decimal(number) : value);
            }
        }
        return this;
    }

    void endRow() throws IOException {
        printer.println();
    }

    private static String decimal(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "" : "Inf";
        }
        return Words.decimal(BigDecimal.valueOf(value).setScale(DECIMALS, RoundingMode.HALF_UP));
    }
}
