package org.wander.model;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How other {@link Parts} hold one up. While enough of the blockers hold, the part refuses this action in this state: it gives
 * the guard's reading and stays as it is. No transition of that action that moves the part may read the same.
 *
 * @param at a part that is a machine, and its state
 * @param action the part's own number for it
 */
public record Guard(Place at, int action, IntList reading, Set<Place> blockers, int atLeast) {
    /** A part in a state. */
    public record Place(int part, int state) implements Comparable<Place> {
        @Override
        public int compareTo(Place other) {
            return part == other.part ? Integer.compare(state, other.state) : Integer.compare(part, other.part);
        }
    }

    public Guard {
        blockers = Collections.unmodifiableSet(new TreeSet<>(blockers));
    }

    /** Whether it refuses, given each part's state. */
    public boolean holds(IntUnaryOperator stateOf) {
        return stateOf.applyAsInt(at.part()) == at.state() && isBlocked(stateOf);
    }

    boolean isBlocked(IntUnaryOperator stateOf) {
        return blockers.stream()
                        .filter(blocker -> stateOf.applyAsInt(blocker.part()) == blocker.state())
                        .count()
                >= atLeast;
    }

    /** Whether the reading, after the action, shows that the machine has not moved. */
    public static boolean showsNoMove(MealyMachine machine, int action, IntList reading) {
        return IntStream.range(0, machine.size())
                .allMatch(state -> machine.next(state, action) == state
                        || !machine.reading(state, action).equals(reading));
    }

    /** The same for parts or states that are numbered anew. */
    public Guard renumbered(UnaryOperator<Place> renumber) {
        return new Guard(
                renumber.apply(at),
                action,
                reading,
                blockers.stream().map(renumber).collect(Collectors.toSet()),
                atLeast);
    }
}
