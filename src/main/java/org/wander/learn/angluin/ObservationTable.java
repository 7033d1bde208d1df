package org.wander.learn.angluin;

import static org.wander.learn.steps.Step.act;
import static org.wander.learn.steps.Step.actEach;
import static org.wander.learn.steps.Step.give;
import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.UnsuitableWorldException;
import org.wander.learn.angluin.Rows.Row;
import org.wander.learn.angluin.Suffixes.Suffix;
import org.wander.learn.steps.Step;
import org.wander.model.MealyMachine;
import org.wander.text.Words;

/**
 * Angluin's table (S, E, T), for a Mealy machine. It has a row for each word of S, and for each of those followed by an
 * action. The rows of S always differ, so the table is always consistent, and they are the states of the conjecture.
 */
public final class ObservationTable {
    private final int actionCount;
    private final int maxStates;
    private final Queries queries;
    private final Readings readings;
    private final Suffixes suffixes = new Suffixes();
    private final Rows rows = new Rows();

    /** S, as the row of each state. */
    private final List<Row> states = new ArrayList<>();

    /** S followed by each action. */
    private final List<Row> transitions = new ArrayList<>();

    public ObservationTable(int actionCount, int maxStates, Queries queries, Readings readings) {
        this.actionCount = actionCount;
        this.maxStates = maxStates;
        this.queries = queries;
        this.readings = readings;
        Row start = rows.create(IntArrays.EMPTY_ARRAY);
        start.append(UNKNOWN);
        addState(start);
    }

    /** Fills the table, and moves each row that is like none of S into S, until the table is closed. */
    public Step<MealyMachine> close() {
        return fillEach(states, Row::standFor)
                .thenDo(() -> fillEach(transitions, (row, index) -> {
                    if (row.state() == UNKNOWN) {
                        addState(row);
                    }
                }))
                .thenGive(this::conjecture);
    }

    private Step<?> fillEach(List<Row> list, ObjIntConsumer<Row> whenFull) {
        return actEach(new RowFiller(list, suffixes, queries, whenFull));
    }

    private void addState(Row row) {
        if (states.size() == maxStates) {
            throw tooManyStates(maxStates);
        }
        row.standFor(states.size());
        states.add(row);
        for (int action = 0; action < actionCount; action++) {
            transitions.add(rows.create(concat(row.word, new int[] {action}, 0)));
        }
    }

    private MealyMachine conjecture() {
        int[] targets = new int[transitions.size()];
        int[] outputs = new int[transitions.size()];
        for (int t = 0; t < targets.length; t++) {
            targets[t] = transitions.get(t).state();
            outputs[t] = transitions.get(t).cell(0);
        }
        return readings.machine(actionCount, targets, outputs);
    }

    /**
     * Schapire's find_extend, for a closed table and a word z whose last reading its conjecture gets wrong. Putting the
     * word of S in place of the first i actions of z still gives a counterexample when i is 0, and not when only one
     * action is left. A binary search finds where that changes, and the rest of z from there is added to E.
     */
    public Step<?> addSuffixOf(int[] z) {
        return search(z, 0, z.length - 1).thenAccept(split -> addSuffix(Arrays.copyOfRange(z, split, z.length)));
    }

    private Step<Integer> search(int[] z, int wrong, int right) {
        if (right - wrong <= 1) {
            return give(right);
        }
        int middle = (wrong + right) / 2;
        return isCounterexample(shortcut(z, middle))
                .thenUse(still -> still ? search(z, middle, right) : search(z, wrong, middle));
    }

    private void addSuffix(int[] e) {
        // Only answers that contradict each other lead to a suffix that the table has already.
        if (suffixes.startingWith(e).isEmpty()) {
            Optional<Suffix> tail = suffixes.startingWith(Arrays.copyOfRange(e, 1, e.length));
            Suffix added = suffixes.add(e);
            tail.ifPresent(known -> copyFromSuccessors(added, known));
        }
    }

    /** A state s followed by the suffix ar is the row sa followed by r, so if r has a column, S needs no queries. */
    private void copyFromSuccessors(Suffix added, Suffix tail) {
        for (int state = 0; state < states.size(); state++) {
            Row row = states.get(state);
            Row successor = transition(state, added.actions[0]);
            for (int length = 1; length <= added.actions.length; length++) {
                if (added.columns[length] == row.filled()) {
                    row.append(successor.cell(tail.columns[length - 1]));
                }
            }
        }
    }

    /** One of the words of E, which tell the states apart. */
    public int[] randomSuffix(UniformRandomProvider random) {
        return suffixes.random(random);
    }

    /** The word z, with its first actions replaced by the word of S that leads the conjecture to the same state. */
    public int[] shortcut(int[] z, int replaced) {
        return concat(states.get(stateAfter(z, replaced)).word, z, replaced);
    }

    /** Asks whether the closed table's conjecture gets the word's last reading wrong. */
    public Step<Boolean> isCounterexample(int[] word) {
        int last = word.length - 1;
        int predicted = transition(stateAfter(word, last), word[last]).cell(0);
        return act(queries.begin(word)).thenGive(() -> queries.answer()[last] != predicted);
    }

    private int stateAfter(int[] word, int length) {
        int state = 0;
        for (int i = 0; i < length; i++) {
            state = transition(state, word[i]).state();
        }
        return state;
    }

    private Row transition(int state, int action) {
        return transitions.get(state * actionCount + action);
    }

    /** The refusal of a world that a table of this many states cannot hold. */
    public static UnsuitableWorldException tooManyStates(int maxStates) {
        return new UnsuitableWorldException("This world has more than max-states (" + Words.number(maxStates)
                + ") states, or is noisy. Use the auto learner.");
    }

    static int[] concat(int[] prefix, int[] rest, int from) {
        int[] word = Arrays.copyOf(prefix, prefix.length + rest.length - from);
        System.arraycopy(rest, from, word, prefix.length, rest.length - from);
        return word;
    }
}
