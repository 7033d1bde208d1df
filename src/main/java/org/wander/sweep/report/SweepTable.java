package org.wander.sweep.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.wander.scenario.Role;
import org.wander.sim.Status;
import org.wander.sweep.runs.Cell;
import org.wander.sweep.runs.Design;
import org.wander.text.Table;
import org.wander.text.Words;

/** A sweep's results in short: a row per cell, and a few words on the runs that had trouble. */
public final class SweepTable {
    private static final int MAX_ROWS = 40;
    private static final int MAX_TROUBLES = 3;
    private static final int MAX_LEVEL_LENGTH = 40;
    private static final String NEVER = "never";

    /** What went wrong in a cell, and the command that shows it again. */
    record Remark(String text, String command) {}

    private SweepTable() {}

    /** For a terminal; it ends in a newline. */
    public static String render(Results results) {
        StringBuilder text = new StringBuilder();
        if (results.done() > 0) {
            text.append(table(results, MAX_ROWS).text()).append('\n');
            text.append(caption(results, MAX_ROWS)).append('\n');
        }
        text.append(headline(results)).append('\n');
        for (Remark remark : remarks(results, MAX_TROUBLES)) {
            text.append('\n').append(Words.block("", remark.text()));
            text.append("  ").append(Words.oneLine(remark.command())).append('\n');
        }
        return text.toString();
    }

    static String headline(Results results) {
        int planned = results.definition().design().runCount();
        List<String> parts = new ArrayList<>();
        parts.add(Words.number(results.sum(Tally::learned)) + " ended " + results.aim());
        if (results.fellShort() > 0) {
            parts.add(Words.number(results.fellShort()) + " fell short of the goal");
        }
        if (results.failed() > 0) {
            parts.add(Words.number(results.failed()) + " failed");
        }
        String scope = results.isComplete()
                ? "Of " + Words.count(planned, "run")
                : "The sweep is unfinished. Of " + Words.count(results.done(), "run") + " done out of "
                        + Words.number(planned);
        return scope + ", " + Words.series(parts) + ".";
    }

    static Table table(Results results, int maxRows) {
        Design design = results.definition().design();
        List<Dimension> dimensions = Dimension.of(design);
        Table.Builder<Tally> table =
                Table.of(results.tallies().stream().limit(maxRows).toList());
        if (dimensions.stream().noneMatch(dimension -> dimension.name().equals(Role.WORLD.key()))) {
            addLevels(table, Dimension.robots(design));
            dimensions.removeIf(dimension -> dimension.place() == 0);
        }
        dimensions.stream()
                .filter(dimension -> !dimension.name().equals(Role.LEARNER.key()))
                .forEach(dimension -> addLevels(table, dimension));
        table.text("learner", tally -> learner(tally.cell())).number("runs", tally -> Words.number(tally.runs()));
        if (results.failed() > 0) {
            table.number("failed", tally -> Words.number(tally.failed()));
        }
        return table.number(results.aim(), tally -> Words.number(tally.learned()))
                .number("moves", tally -> whole(tally.moves().median()))
                .number("quartiles", SweepTable::quartiles)
                .number("ticks", tally -> whole(tally.medianTicks()))
                .number("model size", tally -> whole(tally.medianModelSize()))
                .number("seconds", tally -> Words.seconds(tally.medianSeconds()))
                .build();
    }

    static String caption(Results results, int maxRows) {
        int hidden = results.tallies().size() - maxRows;
        return "Medians over all runs: moves until " + results.aim() + ", and ticks until stopped."
                + (hidden > 0 ? " " + CsvFiles.MEDIANS + " has " + Words.count(hidden, "more row") + "." : "");
    }

    /** Failures come first. */
    static List<Remark> remarks(Results results, int most) {
        return results.tallies().stream()
                .filter(tally -> tally.trouble() != null)
                .sorted(Comparator.comparing(tally -> tally.failed() == 0))
                .limit(most)
                .map(tally -> remark(results, tally, requireNonNull(tally.trouble())))
                .toList();
    }

    private static Remark remark(Results results, Tally tally, Tally.Trouble trouble) {
        Design design = results.definition().design();
        String cell = Dimension.describe(tally.cell(), Dimension.of(design));
        boolean failed = trouble.status() == Status.FAILED;
        String how = switch (trouble.status()) {
            case FAILED -> "failed";
            case CONVERGED -> "converged on a wrong model";
            default -> "ran out of ticks";
        };
        String text = (cell.isEmpty() ? tally.cell().robot().name() : cell) + ": "
                + Words.number(failed ? tally.failed() : tally.fellShort()) + " of " + Words.count(tally.runs(), "run")
                + (failed ? " failed" : " fell short") + ". Seed " + design.seedOf(trouble.run()) + " " + how
                + " at tick " + Words.number(trouble.ticks()) + ": " + trouble.note();
        return new Remark(text, results.definition().commandFor(trouble.run()));
    }

    private static void addLevels(Table.Builder<Tally> table, Dimension dimension) {
        Function<Tally, String> level = tally -> Words.shorten(dimension.levelOf(tally.cell()), MAX_LEVEL_LENGTH);
        if (dimension.isNumeric()) {
            table.number(dimension.name(), level);
        } else {
            table.text(dimension.name(), level);
        }
    }

    private static String learner(Cell cell) {
        return Words.markAssisted(cell.robot().learner().type(), cell.isAssisted());
    }

    private static String quartiles(Tally tally) {
        double lower = tally.moves().lower();
        return Double.isFinite(lower)
                ? whole(lower) + " to " + whole(tally.moves().upper())
                : "-";
    }

    private static String whole(double value) {
        if (Double.isNaN(value)) {
            return "-";
        }
        return Double.isFinite(value) ? Words.number(Math.round(value)) : NEVER;
    }
}
