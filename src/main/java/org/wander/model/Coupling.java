package org.wander.model;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the {@link Guard}s of a model of parts mean for it in its current state. */
public final class Coupling {
    private static final int MANY_JOINT_STATES = 20_000;

    private final Parts whole;

    public Coupling(Parts whole) {
        this.whole = whole;
    }

    /** The state of a part that is a machine. */
    int stateOf(int part) {
        return whole.parts().get(part).model() instanceof MealyMachine machine ? machine.current() : UNKNOWN;
    }

    /** The guard that holds the part up in that action of its own, given each part's state. */
    static Optional<Guard> refusal(List<Guard> guards, int part, int action, IntUnaryOperator stateOf) {
        return guards.stream()
                .filter(guard -> guard.action() == action && guard.at().part() == part && guard.holds(stateOf))
                .findFirst();
    }

    public boolean refuses(int part, int action) {
        return refusal(whole.guards(), part, action, this::stateOf).isPresent();
    }

    /** The part as it behaves while the others stay as they are. */
    public MealyMachine alone(int part) {
        MealyMachine machine = (MealyMachine) whole.parts().get(part).model();
        int actions = machine.actionCount();
        int sensors = machine.sensorCount();
        int[] targets = Tables.of(machine.size() * actions, t -> machine.next(t / actions, t % actions));
        int[] outputs = Tables.of(
                targets.length * sensors,
                i -> machine.output(i / sensors / actions, i / sensors % actions, i % sensors));
        for (Guard guard : whole.guards()) {
            if (guard.at().part() == part && guard.isBlocked(this::stateOf)) {
                int transition = guard.at().state() * actions + guard.action();
                targets[transition] = guard.at().state();
                guard.reading().getElements(0, outputs, transition * sensors, sensors);
            }
        }
        return new MealyMachine(actions, sensors, targets, outputs, machine.current());
    }

    /** The fewest of the whole's actions that take the part to such a state. None, if it is there or is held up. */
    public IntList wayTo(int part, IntPredicate isWanted) {
        Reachability reachable = new Reachability(alone(part));
        return IntArrayList.toList(IntStream.range(0, reachable.count())
                .filter(rank -> isWanted.test(reachable.state(rank)))
                .limit(1)
                .flatMap(rank -> IntStream.of(reachable.pathTo(rank)))
                .map(whole.parts().get(part).actions()::getInt));
    }

    /** Actions that take the other parts out of the states in which they hold this one up, as far as they can go. */
    public IntList clearWay(int part) {
        Set<Guard.Place> blockers = whole.guards().stream()
                .filter(guard -> guard.at().part() == part)
                .flatMap(guard -> guard.blockers().stream())
                .collect(Collectors.toCollection(TreeSet::new));
        IntList actions = new IntArrayList();
        for (Guard.Place blocker : blockers) {
            if (stateOf(blocker.part()) == blocker.state()) {
                actions.addAll(after(actions)
                        .wayTo(blocker.part(), state -> !blockers.contains(new Guard.Place(blocker.part(), state))));
            }
        }
        return actions;
    }

    public Coupling after(IntList actions) {
        return actions.isEmpty() ? this : new Coupling((Parts) whole.after(actions.toIntArray()));
    }

    /** These parts, and all that can hold one of them up at any remove. */
    IntList withBlockers(IntList parts) {
        IntSortedSet all = new IntRBTreeSet(parts);
        for (int before = 0; before < all.size(); ) {
            before = all.size();
            whole.guards().stream()
                    .filter(guard -> all.contains(guard.at().part()))
                    .forEach(guard -> guard.blockers().forEach(blocker -> all.add(blocker.part())));
        }
        return new IntArrayList(all);
    }

    /** The model with each part made minimal, unless that would join states that a guard may tell apart. */
    Parts minimal() {
        List<Model> models = new ArrayList<>();
        Map<Guard.Place, Guard.Place> places = new HashMap<>();
        for (int part = 0; part < whole.parts().size(); part++) {
            Model model = whole.parts().get(part).model();
            Model minimal = model.minimal();
            if (model instanceof MealyMachine machine && !whole.guards().isEmpty()) {
                Reachability reachable = new Reachability(machine);
                boolean keepsStates = minimal.size() == machine.size() && reachable.count() == machine.size();
                minimal = keepsStates ? minimal : machine;
                for (int rank = 0; keepsStates && rank < reachable.count(); rank++) {
                    int state = ((MealyMachine) minimal.after(reachable.pathTo(rank))).current();
                    places.put(new Guard.Place(part, reachable.state(rank)), new Guard.Place(part, state));
                }
            }
            models.add(minimal);
        }
        return whole.with(models::get, whole.held())
                .withGuards(whole.guards().stream()
                        .map(guard -> guard.renumbered(place -> places.getOrDefault(place, place)))
                        .toList());
    }

    static boolean isIn(Model model) {
        return model instanceof Parts parts && !parts.guards().isEmpty();
    }

    static boolean isVast(Model model) {
        return isIn(model)
                && Parts.of(model).parts().stream()
                                .mapToDouble(part -> part.model().size())
                                .reduce(1, (x, y) -> x * y)
                        > MANY_JOINT_STATES;
    }

    /** Whether the models have the same parts and guards, which shows that they agree without listing joint states. */
    static boolean areAlike(Parts first, Parts second) {
        Parts one = first.minimal();
        Parts other = second.minimal();
        return one.matches(other, Coupling::areSame) && Arrays.equals(one.held(), other.held());
    }

    private static boolean areSame(Model first, Model second) {
        if (!(first instanceof MealyMachine one && second instanceof MealyMachine other)) {
            return Comparison.agree(first, second);
        }
        return one.size() == other.size()
                && one.current() == other.current()
                && IntStream.range(0, one.size())
                        .allMatch(state -> one.outputsOf(state).equals(other.outputsOf(state))
                                && IntStream.range(0, one.actionCount())
                                        .allMatch(action -> one.next(state, action) == other.next(state, action)));
    }
}
