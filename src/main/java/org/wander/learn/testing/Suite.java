package org.wander.learn.testing;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Trace;
import org.wander.model.ControlledGraph;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Parts;
import org.wander.model.Resemblance;
import org.wander.model.UpdateGraph;

/** What the {@link Tester} needs from a kind of model. */
interface Suite {
    static Suite of(Model model, Folding folding, Demands demands, UniformRandomProvider random) {
        return switch (model) {
            case MealyMachine machine -> new MachineSuite(machine, folding, demands, random);
            case UpdateGraph graph -> new GraphSuite(graph, demands, random);
            case ControlledGraph graph -> new ControllerSuite(graph, demands, random);
            case Parts parts -> new PartsSuite(parts, demands, random);
        };
    }

    /** The levels to pass, in order. */
    List<Level> ladder();

    /** Gives credit for what was tried before the model was found. */
    default void recall(Trace trace) {}

    /** The fewest moves through which the model must stand, whatever the ladder takes. */
    long leastMoves();

    /** A test for a model that has climbed the ladder. */
    IntList furtherTest(Model here);

    /** Actions that take every transition, where the ladder's other tests need not. */
    default IntList tour(Model here) {
        return IntList.of();
    }

    /** Takes note of a move that was read as predicted. */
    default void passed(int action) {}

    /** Takes note that the model is in this state, though the moves that it passed did not lead there. */
    default void moveTo(Model here) {}

    /** The model under test in the state that the other is in, if the two differ in nothing else. */
    default Optional<Model> placeOf(Model here, Model other) {
        return Optional.of(other).filter(model -> Resemblance.differOnlyInState(here, model));
    }

    /** What passing the ladder rules out, a clause each. */
    List<String> ruledOut();

    /** What it leaves open, a clause each. */
    List<String> leftOpen();
}
