package org.wander.run.thesis;

import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import org.wander.run.thesis.PublishedRow.Costs;
import org.wander.text.Table;
import org.wander.text.Words;

/** Table 3.1 as measured, with each published figure beside ours. */
public final class ThesisTable {
    private static final String NONE = "-";

    private ThesisTable() {}

    public static String text(List<MeasuredRow> rows) {
        Table.Builder<MeasuredRow> table =
                Table.of(rows).text("World", row -> row.environment().title).text("Learner", MeasuredRow::learner);
        addPair(table, "Moves", Costs::moves, ThesisTable::whole);
        table.number(
                "Ratio",
                row -> row.published()
                        .map(published -> decimal("%.2f", row.medians().moves() / published.moves()))
                        .orElse(NONE));
        addPair(table, "Senses", Costs::senses, ThesisTable::whole);
        addPair(table, "Experiments", Costs::experiments, ThesisTable::whole);
        addPair(table, "Seconds", Costs::seconds, seconds -> decimal(seconds < 0.1 ? "%.3f" : "%.1f", seconds));
        table.number("Exact", row -> row.exactRuns() + "/" + row.runs());
        return table.build().text() + """

            Medians over %s, until the learner stops by itself. P and M are told the diversity.
            The thesis asked for few readings, and P's and M's senses count only those that their
            experiments and last check ask for. Every learner here reads every sensor at every tick.
            The thesis's seconds are from a MicroVAX II.
            """.formatted(Words.count(rows.getFirst().runs(), "seed"));
    }

    private static void addPair(
            Table.Builder<MeasuredRow> table,
            String heading,
            ToDoubleFunction<Costs> cost,
            DoubleFunction<String> format) {
        table.number(heading, row -> format.apply(cost.applyAsDouble(row.medians())));
        table.number(
                "(thesis)",
                row -> row.published()
                        .map(published -> format.apply(cost.applyAsDouble(published)))
                        .orElse(NONE));
    }

    private static String whole(double count) {
        return Double.isNaN(count) ? NONE : Words.number(Math.round(count));
    }

    private static String decimal(String format, double value) {
        return String.format(Locale.ROOT, format, value);
    }
}
