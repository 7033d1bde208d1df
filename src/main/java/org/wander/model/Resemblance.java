package org.wander.model;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Signs that two models which disagree describe one world at different moments. They must number their actions,
 * sensors and values alike.
 */
public final class Resemblance {
    private Resemblance() {}

    /** The shortest actions that take one machine to a state where it agrees with the other as that one is now. */
    public static Optional<int[]> catchUp(MealyMachine mover, MealyMachine still) {
        if (still.current() == UNKNOWN) {
            return Optional.empty();
        }
        // Both machines as one graph, with the mover's states first.
        int offset = mover.size();
        Interner<IntArrayList> rows = new Interner<>();
        int[] colours = new int[offset + still.size()];
        Arrays.setAll(colours, node -> rows.id(node < offset ? mover.outputsOf(node) : still.outputsOf(node - offset)));
        int[] groups = Refinement.groups(colours, mover.actionCount(), (node, action) -> {
            int next = node < offset ? mover.next(node, action) : still.next(node - offset, action);
            return node < offset || next == UNKNOWN ? next : offset + next;
        });
        Reachability reachable = new Reachability(mover);
        return IntStream.range(0, reachable.count())
                .filter(rank -> groups[reachable.state(rank)] == groups[offset + still.current()])
                .mapToObj(reachable::pathTo)
                .findFirst();
    }

    /** Whether the models are of one kind, and the first could come to be the second. */
    public static boolean differOnlyInState(Model first, Model second) {
        return switch (first) {
            case MealyMachine mover ->
                second instanceof MealyMachine still && catchUp(mover, still).isPresent();
            case UpdateGraph one -> second instanceof UpdateGraph other && haveSameEdges(one, other);
            case ControlledGraph one ->
                second instanceof ControlledGraph other && one.minimal().hasSameEdges(other.minimal());
            case Parts one -> second instanceof Parts other && one.matches(other, Resemblance::differOnlyInState);
        };
    }

    /** Whether the graphs have the same classes and edges, so that only their current values can differ. */
    public static boolean haveSameEdges(UpdateGraph first, UpdateGraph second) {
        return Comparison.agree(withDistinctValues(first), withDistinctValues(second));
    }

    /** Whether the action leads from every state to the same one, as a reset does. */
    public static boolean resets(Model model, int action) {
        return switch (model) {
            case MealyMachine machine ->
                machine.next(0, action) != UNKNOWN
                        && IntStream.range(0, machine.size())
                                .allMatch(state -> machine.next(state, action) == machine.next(0, action));
            case UpdateGraph graph ->
                IntStream.range(0, graph.size()).allMatch(c -> isConstant(graph, graph.source(c, action)));
            case ControlledGraph graph ->
                resets(graph.controller(0), action)
                        && IntStream.range(0, graph.stateCount()).allMatch(state -> fillsAlike(graph, state, action));
            case Parts whole ->
                whole.parts().stream()
                        .allMatch(part -> part.actions().contains(action)
                                && resets(part.model(), part.actions().indexOf(action)));
        };
    }

    /** Whether the action fills every class with the constant that it does from the first state. */
    private static boolean fillsAlike(ControlledGraph graph, int state, int action) {
        return IntStream.range(0, graph.classCount(graph.next(0, action)))
                .allMatch(c -> graph.source(state, action, c) < UNKNOWN
                        && graph.source(state, action, c) == graph.source(0, action, c));
    }

    private static boolean isConstant(UpdateGraph graph, int testClass) {
        return testClass != UNKNOWN
                && IntStream.range(0, graph.actionCount())
                        .allMatch(action -> graph.source(testClass, action) == testClass);
    }

    /** Gives each class its breadth-first rank as its value, which depends on the edges alone. */
    private static UpdateGraph withDistinctValues(UpdateGraph graph) {
        UpdateGraph ordered =
                graph.withValues(IntStream.range(0, graph.size()).toArray()).minimal();
        return ordered.withValues(IntStream.range(0, ordered.size()).toArray());
    }
}
