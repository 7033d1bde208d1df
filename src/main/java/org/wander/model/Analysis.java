package org.wander.model;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.wander.model.Conversions.Converted;

/**
 * What kind of world a fully known model describes, counting only what can be reached from its current state.
 *
 * @param machine the world as states
 * @param graph the world as classes of tests; its size is the diversity
 * @param ceiling a bound on the size of the representation that the model is not in
 * @param permutation whether every action permutes the states, with sensors that read the state (section 2.1)
 */
public record Analysis(
        Converted<MealyMachine> machine, Converted<UpdateGraph> graph, Power ceiling, boolean permutation) {

    /** Theorem 1 with more than two values: each state gives a value to each class, and the other way round. */
    public record Power(int base, int exponent) {}

    public static Analysis of(Model model) {
        Converted<MealyMachine> machine = Conversions.toMachine(model);
        Converted<UpdateGraph> graph = Conversions.toGraph(model);
        if (model instanceof UpdateGraph) {
            UpdateGraph classes = graph.model().orElseThrow();
            int values = distinct(IntStream.of(classes.values()));
            boolean permutation = permutes(classes.size(), model.actionCount(), classes::source);
            return new Analysis(machine, graph, new Power(values, classes.size()), permutation);
        }
        Situations situations = new Situations(machine.model().orElseThrow());
        int values = distinct(IntStream.range(0, situations.size())
                .flatMap(s -> IntStream.range(0, model.sensorCount()).map(sensor -> situations.value(s, sensor))));
        boolean permutation = permutes(situations.size(), model.actionCount(), situations::next);
        return new Analysis(machine, graph, new Power(values, situations.size()), permutation);
    }

    /** How many states have no way back to the current one; nothing if there are too many states to tell. */
    public Optional<Integer> trappedStates() {
        // Repeating a permutation undoes it.
        return permutation ? Optional.of(0) : machine.model().map(states -> new Reachability(states).trapped().length);
    }

    private static boolean permutes(int size, int actionCount, IntBinaryOperator image) {
        return IntStream.range(0, actionCount)
                .allMatch(a -> distinct(IntStream.range(0, size).map(i -> image.applyAsInt(i, a))) == size);
    }

    private static int distinct(IntStream numbers) {
        return IntOpenHashSet.toSet(numbers).size();
    }
}
