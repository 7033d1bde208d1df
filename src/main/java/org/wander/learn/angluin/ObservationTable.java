package org.wander.learn.angluin;

import static org.wander.learn.steps.Step.give;
import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.objects.Object2IntOpenCustomHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.wander.learn.UnsuitableWorldException;
import org.wander.learn.steps.Step;
import org.wander.model.MealyMachine;

/**
 * Angluin's table (S, E, T), for a Mealy machine. It has a row for the empty word, and one for each word of S followed
 * by an action. A cell holds the readings during a suffix in E. The rows of S always differ, so the table is always
 * consistent, and they are the states of the conjecture.
 */
public final class ObservationTable {
    private static final int ROOT = 0;
    private static final int[] EMPTY = {};

    private final int actionCount;
    private final int maxStates;
    private final Queries queries;
    private final Readings readings;

    /** S, as the row of each state. */
    private final List<Row> states = new ArrayList<>();

    /** E. */
    private final List<int[]> suffixes = new ArrayList<>();

    /** The empty word's row, and then the row of each transition. */
    private final List<Row> rows = new ArrayList<>();

    /** T, as a trie of cells, in which equal rows end at the same node. A key is a node and then a cell's readings. */
    private final Object2IntOpenCustomHashMap<int[]> trie = new Object2IntOpenCustomHashMap<>(IntArrays.HASH_STRATEGY);

    /** The state whose row has been at each node of the trie, or unknown. */
    private final IntArrayList stateAtNode = IntArrayList.of(UNKNOWN);

    /** The rows before this one are full, and equal to a state's. */
    private int closedRows;

    private static final class Row {
        final int[] word;
        int lastReading = UNKNOWN;
        int filled;
        int node = ROOT;

        Row(int[] word) {
            this.word = word;
        }
    }

    public ObservationTable(int actionCount, int maxStates, Queries queries, Readings readings) {
        this.actionCount = actionCount;
        this.maxStates = maxStates;
        this.queries = queries;
        this.readings = readings;
        rows.add(new Row(EMPTY));
        addState(rows.get(0));
    }

    /** Fills the table, and moves each row that is like none of S into S, until the table is closed. */
    public Step<MealyMachine> close() {
        return Step.forEach(states.size(), state -> fill(states.get(state))
                        .thenRun(() -> stateAtNode.set(states.get(state).node, state)))
                .thenDo(() -> Step.repeatWhile(() -> closedRows < rows.size(), () -> closeRow(rows.get(closedRows++))))
                .thenGive(this::conjecture);
    }

    private Step<?> closeRow(Row row) {
        return fill(row).thenRun(() -> {
            if (stateAtNode.getInt(row.node) == UNKNOWN) {
                addState(row);
            }
        });
    }

    private void addState(Row row) {
        if (states.size() == maxStates) {
            throw tooManyStates(maxStates);
        }
        stateAtNode.set(row.node, states.size());
        states.add(row);
        for (int action = 0; action < actionCount; action++) {
            rows.add(new Row(concat(row.word, new int[] {action}, 0)));
        }
    }

    /** Asks for the row's missing cells. Any of them also shows its word's last reading. */
    private Step<?> fill(Row row) {
        boolean lacksReading = row.lastReading == UNKNOWN && row.word.length > 0;
        if (row.filled == suffixes.size() && !lacksReading) {
            return Step.DONE;
        }
        int[] query = suffixes.isEmpty() ? row.word : concat(row.word, suffixes.get(row.filled++), 0);
        return queries.ask(query).thenDoWith(answer -> {
            if (lacksReading) {
                row.lastReading = answer[row.word.length - 1];
            }
            if (query.length > row.word.length) {
                row.node = child(row.node, answer, row.word.length, query.length);
            }
            return fill(row);
        });
    }

    private int child(int node, int[] answer, int from, int to) {
        int[] key = new int[1 + to - from];
        key[0] = node;
        System.arraycopy(answer, from, key, 1, to - from);
        int known = trie.putIfAbsent(key, stateAtNode.size());
        if (known != ROOT) {
            return known;
        }
        stateAtNode.add(UNKNOWN);
        return stateAtNode.size() - 1;
    }

    private MealyMachine conjecture() {
        List<Row> transitions = rows.subList(1, rows.size());
        return readings.machine(
                actionCount,
                transitions.stream()
                        .mapToInt(row -> stateAtNode.getInt(row.node))
                        .toArray(),
                transitions.stream().mapToInt(row -> row.lastReading).toArray());
    }

    /**
     * Schapire's find_extend, for a closed table and a word z whose last reading its conjecture gets wrong. Putting the
     * word of S in place of the first i actions of z still gives a counterexample when i is 0, and not when only one
     * action is left. A binary search finds where that changes, and the rest of z from there is added to E, with any
     * padding after it.
     */
    public Step<?> addSuffixOf(int[] z, int... padding) {
        return search(z, 0, z.length - 1).thenAccept(split -> {
            suffixes.add(concat(Arrays.copyOfRange(z, split, z.length), padding, 0));
            closedRows = 0;
        });
    }

    private Step<Integer> search(int[] z, int wrong, int right) {
        if (right - wrong <= 1) {
            return give(right);
        }
        int middle = (wrong + right) / 2;
        return isCounterexample(shortcut(z, middle))
                .thenUse(still -> still ? search(z, middle, right) : search(z, wrong, middle));
    }

    /** The word z, with its first actions replaced by the word of S that leads the conjecture to the same state. */
    public int[] shortcut(int[] z, int replaced) {
        return concat(states.get(stateAfter(z, replaced)).word, z, replaced);
    }

    /** Asks whether the closed table's conjecture gets the word's last reading wrong. */
    public Step<Boolean> isCounterexample(int[] word) {
        int last = word.length - 1;
        int predicted = transition(stateAfter(word, last), word[last]).lastReading;
        return queries.ask(word).map(answer -> answer[last] != predicted);
    }

    private int stateAfter(int[] word, int length) {
        int state = 0;
        for (int i = 0; i < length; i++) {
            state = stateAtNode.getInt(transition(state, word[i]).node);
        }
        return state;
    }

    private Row transition(int state, int action) {
        return rows.get(1 + state * actionCount + action);
    }

    /** The refusal of a world that a table of this many states cannot hold. */
    public static UnsuitableWorldException tooManyStates(int maxStates) {
        return new UnsuitableWorldException(String.format(
                Locale.ROOT,
                "This world has more than max-states (%,d) states, or is noisy. Use the auto learner.",
                maxStates));
    }

    private static int[] concat(int[] prefix, int[] rest, int from) {
        int[] word = Arrays.copyOf(prefix, prefix.length + rest.length - from);
        System.arraycopy(rest, from, word, prefix.length, rest.length - from);
        return word;
    }
}
