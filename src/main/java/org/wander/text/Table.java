package org.wander.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Text in columns, for a terminal or a page. */
public record Table(List<Column> columns) {
    private static final String GAP = "  ";

    /** A column of numbers is set flush right. */
    public record Column(String heading, boolean numeric, List<String> cells) {}

    /** Starts a table with a row for each item. */
    public static <T> Builder<T> of(List<T> items) {
        return new Builder<>(items);
    }

    public int rowCount() {
        return columns.getFirst().cells().size();
    }

    /** The heading and the rows, aligned with spaces, each ending in a newline. */
    public String text() {
        List<StringBuilder> lines = new ArrayList<>();
        while (lines.size() <= rowCount()) {
            lines.add(new StringBuilder());
        }
        for (Column column : columns) {
            List<String> cells = new ArrayList<>(column.cells());
            cells.add(0, column.heading());
            cells.replaceAll(Words::oneLine);
            int width = cells.stream().mapToInt(String::length).max().orElseThrow();
            for (int row = 0; row < cells.size(); row++) {
                String cell = cells.get(row);
                String padding = " ".repeat(width - cell.length());
                lines.get(row)
                        .append(column.numeric() ? padding + cell : cell + padding)
                        .append(GAP);
            }
        }
        StringBuilder text = new StringBuilder();
        for (StringBuilder line : lines) {
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }

    /** Adds columns from left to right. */
    public static final class Builder<T> {
        private final List<T> items;
        private final List<Column> columns = new ArrayList<>();

        private Builder(List<T> items) {
            this.items = items;
        }

        public Builder<T> text(String heading, Function<T, String> cell) {
            return column(heading, false, cell);
        }

        public Builder<T> number(String heading, Function<T, String> cell) {
            return column(heading, true, cell);
        }

        public Table build() {
            return new Table(List.copyOf(columns));
        }

        private Builder<T> column(String heading, boolean numeric, Function<T, String> cell) {
            columns.add(new Column(heading, numeric, items.stream().map(cell).toList()));
            return this;
        }
    }
}
