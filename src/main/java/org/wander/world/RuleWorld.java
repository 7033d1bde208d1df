package org.wander.world;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.wander.model.InputException;
import org.wander.model.Interner;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.text.Words;

/**
 * A world given by a start state and a step function. Its states are listed at once, so it is scored exactly.
 *
 * @param <S> an immutable state with {@code equals}, such as a record
 */
public class RuleWorld<S> extends ModelWorld {
    /** The most states that the rules may reach. */
    public static final int MAX_STATES = 200_000;

    private final List<S> states;

    /** A world with one sensor, which reads {@code view} of the state that an action has led to. */
    public RuleWorld(List<String> actions, S start, BiFunction<S, String, S> step, Function<S, String> view) {
        this(actions, List.of(TextWorld.DEFAULT_SENSOR), start, step, view.andThen(List::of));
    }

    /** A world with several sensors, whose values {@code view} gives in their order. */
    public RuleWorld(
            List<String> actions,
            List<String> sensors,
            S start,
            BiFunction<S, String, S> step,
            Function<S, List<String>> view) {
        this(list(actions, sensors, start, step, view));
    }

    private RuleWorld(Listing<S> listing) {
        super(listing.model());
        states = listing.states();
    }

    /** The current state, from which a subclass can draw the world. */
    public final S state() {
        return state(Machines.stateOf(this));
    }

    /** The state with that number in {@link #truth}. */
    public final S state(int number) {
        return states.get(number);
    }

    private record Listing<S>(List<S> states, LabelledModel model) {}

    private static <S> Listing<S> list(
            List<String> actions,
            List<String> sensors,
            S start,
            BiFunction<S, String, S> step,
            Function<S, List<String>> view) {
        if (actions.isEmpty() || Set.copyOf(actions).size() < actions.size()) {
            throw new InputException("a world needs one or more actions, each with a name of its own");
        }
        Interner<S> states = new Interner<>();
        Interner<String> values = new Interner<>();
        IntList targets = new IntArrayList();
        IntList outputs = new IntArrayList();
        states.id(start);
        for (int from = 0; from < states.size(); from++) {
            for (String action : actions) {
                S next = step.apply(states.items().get(from), action);
                List<String> reading = view.apply(next);
                if (reading.size() != sensors.size()) {
                    throw new InputException("the reading " + reading + " must have one value for each of " + sensors);
                }
                targets.add(states.id(next));
                reading.forEach(value -> outputs.add(values.id(value)));
            }
            if (states.size() > MAX_STATES) {
                throw new InputException(
                        "the world has more than " + Words.number(MAX_STATES) + " states, which is the limit");
            }
        }
        MealyMachine machine =
                new MealyMachine(actions.size(), sensors.size(), targets.toIntArray(), outputs.toIntArray(), 0);
        return new Listing<>(states.items(), new LabelledModel(machine, actions, sensors, values.items()));
    }
}
