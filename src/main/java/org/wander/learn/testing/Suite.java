package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Optional;
import org.wander.learn.Trace;
import org.wander.model.Model;

/** What the {@link Tester} needs from a kind of model. */
interface Suite {
    /** The levels to pass, in order. */
    List<Level> ladder();

    /** Gives credit for what was tried before the model was found. */
    default void recall(Trace trace) {}

    /** The fewest moves through which the model must stand, whatever the ladder takes. */
    long leastMoves();

    /** A test for a model that has climbed the ladder. */
    IntList furtherTest(Model here);

    /** Actions that take every transition, where the ladder's other tests need not. */
default IntList tour(Model here) { return IntList.of(); }

/** Takes note of a move that was read as predicted. */
    default void passed(int action) {}

    /** Takes note that the model is in this state, though the moves that it passed did not lead there. */
    default void moveTo(Model here) {}

    /** The model under test in the state that the other is in, if the two differ in nothing else. */
    Optional<Model> placeOf(Model here, Model other);

    /** What passing the ladder rules out, a clause each. */
    List<String> ruledOut();

    /** What it leaves open, a clause each. */
    List<String> leftOpen();
}
