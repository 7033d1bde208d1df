package org.wander.learn.angluin;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.wander.learn.angluin.Rows.Row;
import org.wander.learn.angluin.Suffixes.Suffix;

/** Gives, one after another, the queries that fill a list of rows. The list may grow meanwhile. */
final class RowFiller implements Supplier<int[]> {
    private final List<Row> rows;
    private final Suffixes suffixes;
    private final Queries queries;
    private final ObjIntConsumer<Row> whenFull;

    /** What has been read for the current row, by column. */
    private final int[] cells;

    private int index;
    private Row row;

    /** How many of the current row's queries are unanswered, counting the one under way. */
    private int unanswered;

    RowFiller(List<Row> rows, Suffixes suffixes, Queries queries, ObjIntConsumer<Row> whenFull) {
        this.rows = rows;
        this.suffixes = suffixes;
        this.queries = queries;
        this.whenFull = whenFull;
        this.row = rows.getFirst();
        this.cells = new int[suffixes.columnCount()];
    }

    /** Takes in the last query's answer, and begins the next query. Gives an empty word when all the rows are full. */
    @Override
    public int[] get() {
        if (unanswered > 0) {
            note(queries.answer(), suffixes.newest(--unanswered));
            if (unanswered == 0) {
                finishRow();
            }
        }
        while (unanswered == 0) {
            if (index == rows.size()) {
                return IntArrays.EMPTY_ARRAY;
            }
            row = rows.get(index);
            unanswered = suffixes.queriesFrom(row.filled());
            if (unanswered == 0) {
                finishRow();
            }
        }
        int[] query = ObservationTable.concat(row.word, suffixes.newest(unanswered - 1).actions, 0);
        return queries.begin(query);
    }

    private void note(int[] answer, Suffix suffix) {
        for (int length = suffix.actions.length; length >= 0 && suffix.columns[length] >= row.filled(); length--) {
            cells[suffix.columns[length]] = answer[row.word.length + length - 1];
        }
    }

    private void finishRow() {
        while (row.filled() < cells.length) {
            row.append(cells[row.filled()]);
        }
        whenFull.accept(row, index++);
    }
}
