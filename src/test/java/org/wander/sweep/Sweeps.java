package org.wander.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Scenarios for the tests of sweeps, and a way to read their tables. */
public final class Sweeps {
    /** Twelve quick runs. */
    public static final String LOCKS = """
            seed: 5
            robots:
              - {name: lock, world: column-lock, learner: visible}
            sweep:
              seeds: 3
              size: [4, 6]
              experiments: [planned, random]
            """;

    private Sweeps() {}

    public static Path write(Path folder, String yaml) throws IOException {
        return Files.writeString(folder.resolve("scenario.yaml"), yaml);
    }

    public static List<Map<String, String>> rows(Path file) throws IOException {
        CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
        try (CSVParser parser = CSVParser.parse(file, UTF_8, format)) {
            return parser.stream().map(CSVRecord::toMap).toList();
        }
    }

    public static List<String> column(Path file, String name) throws IOException {
        return rows(file).stream().map(row -> row.get(name)).toList();
    }
}
