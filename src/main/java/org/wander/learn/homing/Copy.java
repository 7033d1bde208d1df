package org.wander.learn.homing;

import static org.wander.learn.steps.Step.give;

import org.wander.learn.angluin.ObservationTable;
import org.wander.learn.angluin.Queries;
import org.wander.learn.angluin.Readings;
import org.wander.learn.steps.Procedure;
import org.wander.learn.steps.Step;
import org.wander.model.MealyMachine;

/**
 * The copy of L* for one response to the homing sequence. It takes the state after that response as its start, and
 * waits at each query until the response comes up again.
 */
final class Copy implements Queries {
    final AnswerTree answers = new AnswerTree();
    final ObservationTable table;

    private Procedure work;
    private MealyMachine conjecture;
    private int[] lastAnswer = {};

    Copy(MealyMachine blank, int maxStates, Readings readings) {
        conjecture = blank;
        table = new ObservationTable(blank.actionCount(), maxStates, this, readings);
        work = new Procedure(this::close);
    }

    /** The next query, which must be {@linkplain #tell answered}; or an empty word, when the conjecture is ready. */
    int[] nextQuery() {
        return work.resume();
    }

    void tell(int[] answer) {
        lastAnswer = answer;
    }

    @Override
    public int[] begin(int[] word) {
        // The homing sequence stands in for the reset, and the learner has just run it.
        return word;
    }

    @Override
    public int[] answer() {
        return lastAnswer;
    }

    /** The latest conjecture, in the state that this copy starts from. */
    MealyMachine conjecture() {
        return conjecture;
    }

    /** Sets the copy to work on a walk whose last reading the conjecture got wrong. */
    void refute(int[] walk) {
        work = new Procedure(
                () -> shorten(walk, 2).thenDoWith(table::addSuffixOf).thenDo(this::close));
    }

    /** Most of a random walk has no bearing on the error at its end, and would make every later query long. */
    private Step<int[]> shorten(int[] walk, int kept) {
        if (kept >= walk.length) {
            return give(walk);
        }
        int[] shorter = table.shortcut(walk, walk.length - kept);
        return table.isCounterexample(shorter).thenUse(still -> still ? give(shorter) : shorten(walk, 2 * kept));
    }

    private Step<?> close() {
        return table.close().thenAccept(closed -> conjecture = closed);
    }
}
