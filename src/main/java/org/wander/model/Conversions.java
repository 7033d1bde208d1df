package org.wander.model;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * Turns either representation of a fully known world into the other (theorem 4 of Schapire's thesis). The result is
 * minimal, but may be exponentially larger (theorem 1), so a conversion gives up at a limit.
 */
public final class Conversions {
    /** The most states or classes that a conversion makes. */
    public static final int MAX_SIZE = 200_000;

    /** The most values that a conversion works out: the size of one model times the edges of the other. */
    public static final int MAX_WORK = 50_000_000;

    private Conversions() {}

    /**
     * A conversion's result.
     *
     * @param model absent if the conversion gave up
     * @param size the size of the minimal result or, if the conversion gave up, a lower bound on it
     */
    public record Converted<M extends Model>(Optional<M> model, int size) {
        private static <M extends Model> Converted<M> of(M model) {
            return new Converted<>(Optional.of(model), model.size());
        }
    }

    /** The world as states. A state is the values of all the tests that take at least one action. */
    public static Converted<MealyMachine> toMachine(Model model) {
        return toMachine(model, MAX_WORK);
    }

    /** The same, with a lower limit than {@link #MAX_WORK}. */
    public static Converted<MealyMachine> toMachine(Model model, int maxWork) {
        if (Structure.isIn(model)) {
            return listStructured(model, maxWork);
        }
        return model instanceof UpdateGraph graph
                ? listStates(graph.minimal(), maxWork)
                : Converted.of(((MealyMachine) model).minimal());
    }

    /** A machine as it is, or any other model as one if it is fully known and has few enough states. */
    public static Optional<MealyMachine> asMachine(Model model) {
        if (model instanceof MealyMachine machine) {
            return Optional.of(machine);
        }
        return model.isFullyKnown() ? toMachine(model).model() : Optional.empty();
    }

    /** The world as classes of tests. A class is the values that a test has in all the situations. */
    public static Converted<UpdateGraph> toGraph(Model model) {
        return toGraph(model, MAX_WORK);
    }

    /** The same, with a lower limit than {@link #MAX_WORK}. */
    public static Converted<UpdateGraph> toGraph(Model model, int maxWork) {
        return model instanceof MealyMachine machine
                ? listClasses(new Situations(machine.minimal()), maxWork)
                : Converted.of(((UpdateGraph) model).minimal());
    }

    /** States that differ only in what nothing reads are listed apart, so one that gives up knows no lower bound. */
    private static Converted<MealyMachine> listStructured(Model model, int maxWork) {
        List<Model> states = new ArrayList<>(List.of(model.minimal()));
        Interner<ByteBuffer> numbers = new Interner<>();
        numbers.id(stateOf(states.getFirst()));
        IntArrayList targets = new IntArrayList();
        IntArrayList outputs = new IntArrayList();
        int[] reading = new int[model.sensorCount()];
        for (int t = 0; t < states.size() * model.actionCount(); t++) {
            if (isTooLarge(states.size(), model.size(), model.actionCount(), maxWork)) {
                return new Converted<>(Optional.empty(), 1);
            }
            Simulator simulator = states.get(t / model.actionCount()).simulator();
            simulator.step(t % model.actionCount(), reading);
            outputs.addAll(IntList.of(reading));
            targets.add(numbers.id(stateOf(simulator.model())));
            if (states.size() < numbers.size()) {
                states.add(simulator.model());
            }
        }
        return Converted.of(new MealyMachine(
                        model.actionCount(), model.sensorCount(), targets.toIntArray(), outputs.toIntArray(), 0)
                .minimal());
    }

    private static ByteBuffer stateOf(Model model) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            model.writeState(new DataOutputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ByteBuffer.wrap(bytes.toByteArray());
    }

    private static Converted<MealyMachine> listStates(UpdateGraph graph, int maxWork) {
        // What a sensor reads now is no part of the state unless some action passes it on.
        boolean[] passedOn = new boolean[graph.size()];
        for (int edge = 0; edge < graph.size() * graph.actionCount(); edge++) {
            passedOn[graph.source(edge / graph.actionCount(), edge % graph.actionCount())] = true;
        }
        Interner<IntArrayList> states = new Interner<>();
        int start = states.id(row(graph.size(), c -> passedOn[c] ? graph.value(c) : 0));
        IntArrayList targets = new IntArrayList();
        IntArrayList outputs = new IntArrayList();
        for (int state = 0; state < states.size(); state++) {
            if (isTooLarge(states.size(), graph.size(), graph.actionCount(), maxWork)) {
                return new Converted<>(Optional.empty(), states.size());
            }
            int[] values = states.items().get(state).elements();
            for (int a = 0; a < graph.actionCount(); a++) {
                int action = a;
                targets.add(states.id(row(values.length, c -> passedOn[c] ? values[graph.source(c, action)] : 0)));
                for (int sensor = 0; sensor < graph.sensorCount(); sensor++) {
                    outputs.add(values[graph.source(graph.sensorClass(sensor), action)]);
                }
            }
        }
        return Converted.of(new MealyMachine(
                graph.actionCount(), graph.sensorCount(), targets.toIntArray(), outputs.toIntArray(), start));
    }

    private static Converted<UpdateGraph> listClasses(Situations situations, int maxWork) {
        int actionCount = situations.actionCount();
        Interner<IntArrayList> classes = new Interner<>();
        int[] sensorClasses = new int[situations.sensorCount()];
        Arrays.setAll(sensorClasses, sensor -> classes.id(row(situations.size(), s -> situations.value(s, sensor))));
        IntArrayList edges = new IntArrayList();
        for (int testClass = 0; testClass < classes.size(); testClass++) {
            if (isTooLarge(classes.size(), situations.size(), actionCount, maxWork)) {
                return new Converted<>(Optional.empty(), classes.size());
            }
            int[] values = classes.items().get(testClass).elements();
            for (int a = 0; a < actionCount; a++) {
                int action = a;
                edges.add(classes.id(row(values.length, s -> values[situations.next(s, action)])));
            }
        }
        int[][] sources = new int[actionCount][];
        Arrays.setAll(
                sources,
                a -> row(classes.size(), c -> edges.getInt(c * actionCount + a)).elements());
        int[] values = classes.items().stream()
                .mapToInt(row -> row.getInt(situations.current()))
                .toArray();
        return Converted.of(new UpdateGraph(sources, sensorClasses, values));
    }

    private static boolean isTooLarge(int size, int rowLength, int actionCount, int maxWork) {
        // With one action, memory runs out before time does.
        return size > MAX_SIZE || (long) size * rowLength * Math.max(2, actionCount) > maxWork;
    }

    private static IntArrayList row(int length, IntUnaryOperator valueAt) {
        int[] values = new int[length];
        Arrays.setAll(values, valueAt);
        return IntArrayList.wrap(values);
    }
}
