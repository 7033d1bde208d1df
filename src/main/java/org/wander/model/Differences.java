package org.wander.model;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.IntStream;

/**
 * Every distinct way in which two machines contradict each other, by a breadth-first search of the pairs of states that
 * the same actions reach. They must number their actions, sensors and values alike.
 *
 * <p>A value is <em>reworded</em> if only the first machine has it, and where it does, the second reads a value of its own.
 * Any other difference is one of <em>behaviour</em>. What follows such a difference is mostly its consequence, so the search
 * goes on from there only to states that it would not otherwise meet.
 */
public final class Differences {
    /**
     * One action's pair of readings, or one rewording.
     *
     * @param actions the first way found to show it
     * @param places how many transitions show it
     */
    public record Difference(IntList actions, boolean isWording, int places) {}

    /** A rewording is the same whatever the action. */
    private record Key(int action, IntList first, IntList second) {}

    private record Step(int node, int action, int first, int second) {}

    private final MealyMachine first;
    private final MealyMachine second;
    private final BitSet sharedValues;
    private final Map<Integer, Integer> rewordings = new HashMap<>();
    private final Map<Key, Difference> found = new LinkedHashMap<>();

    private final SearchTree tree = new SearchTree();
    private final IntList firsts = new IntArrayList();
    private final IntList seconds = new IntArrayList();
    private final LongSet pairs = new LongOpenHashSet();
    private final BitSet metInFirst = new BitSet();
    private final BitSet metInSecond = new BitSet();
    private final Queue<Step> pastADifference = new ArrayDeque<>();

    private Differences(MealyMachine first, MealyMachine second) {
        this.first = first;
        this.second = second;
        sharedValues = valuesOf(first);
        sharedValues.and(valuesOf(second));
    }

    /**
     * Lists them, nearest first.
     *
     * @throws SearchLimitException if there are too many pairs of states
     */
    public static List<Difference> of(MealyMachine first, MealyMachine second) {
        return new Differences(first, second).search();
    }

    /** Lists them for models of any kind, if their states can be listed. */
    public static Optional<List<Difference>> ifListable(Model first, Model second) {
        try {
            return Conversions.asMachine(first)
                    .flatMap(one -> Conversions.asMachine(second).map(other -> of(one, other)));
        } catch (SearchLimitException _) {
            return Optional.empty();
        }
    }

    /** Lists them if it can, and otherwise gives the nearest. */
    public static List<Difference> orNearest(Model first, Model second) {
        return Comparison.shortestConflict(first, second)
                .map(nearest -> ifListable(first, second)
                        .orElseGet(() -> List.of(new Difference(IntList.of(nearest), false, 1))))
                .orElse(List.of());
    }

    private static BitSet valuesOf(MealyMachine machine) {
        BitSet values = new BitSet();
        for (int state = 0; state < machine.size(); state++) {
            for (int action = 0; action < machine.actionCount(); action++) {
                machine.reading(state, action)
                        .intStream()
                        .filter(value -> value != UNKNOWN)
                        .forEach(values::set);
            }
        }
        return values;
    }

    private List<Difference> search() {
        if (meet(first.current(), second.current())) {
            tree.addRoot();
        }
        for (int node = 0; node < tree.size() || goPastADifference(); node++) {
            if (node > Comparison.MAX_PAIRS) {
                throw new SearchLimitException(tree.pathFrom(node).length);
            }
            for (int action = 0; action < first.actionCount(); action++) {
                compare(node, action);
            }
        }
        return List.copyOf(found.values());
    }

    private void compare(int node, int action) {
        int x = firsts.getInt(node);
        int y = seconds.getInt(node);
        IntList one = first.reading(x, action);
        IntList other = second.reading(y, action);
        int[] differing = IntStream.range(0, one.size())
                .filter(sensor -> Comparison.Unknowns.MAY_AGREE.differ(one.getInt(sensor), other.getInt(sensor)))
                .toArray();
        boolean isWording =
                IntStream.of(differing).allMatch(sensor -> isReworded(one.getInt(sensor), other.getInt(sensor)));
        Step step = new Step(node, action, first.next(x, action), second.next(y, action));
        if (isWording) {
            for (int sensor : differing) {
                note(new Key(UNKNOWN, IntList.of(one.getInt(sensor)), IntList.of(other.getInt(sensor))), step, true);
            }
            take(step);
        } else {
            note(new Key(action, one, other), step, false);
            if (leadsSomewhereNew(step)) {
                pastADifference.add(step);
            }
        }
    }

    /** Each value has one other wording, the first that it is met with. */
    private boolean isReworded(int value, int other) {
        if (sharedValues.get(value) || sharedValues.get(other)) {
            return false;
        }
        if (!rewordings.containsKey(value) && !rewordings.containsKey(other)) {
            rewordings.put(value, other);
            rewordings.put(other, value);
        }
        return rewordings.getOrDefault(value, UNKNOWN) == other;
    }

    private void note(Key key, Step step, boolean isWording) {
        found.compute(
                key,
                (_, known) -> known == null
                        ? new Difference(pathOf(step), isWording, 1)
                        : new Difference(known.actions(), isWording, known.places() + 1));
    }

    private IntList pathOf(Step step) {
        IntList path = new IntArrayList(tree.pathTo(step.node()));
        path.add(step.action());
        return path;
    }

    private boolean goPastADifference() {
        while (!pastADifference.isEmpty()) {
            Step step = pastADifference.remove();
            if (leadsSomewhereNew(step)) {
                take(step);
                return true;
            }
        }
        return false;
    }

    private boolean leadsSomewhereNew(Step step) {
        return step.first() != UNKNOWN
                && step.second() != UNKNOWN
                && !metInFirst.get(step.first())
                && !metInSecond.get(step.second());
    }

    private void take(Step step) {
        if (meet(step.first(), step.second())) {
            tree.add(step.node(), step.action());
        }
    }

    /** Says whether the pair is known and new. */
    private boolean meet(int x, int y) {
        if (x == UNKNOWN || y == UNKNOWN || !pairs.add(((long) x << Integer.SIZE) | y)) {
            return false;
        }
        firsts.add(x);
        seconds.add(y);
        metInFirst.set(x);
        metInSecond.set(y);
        return true;
    }
}
