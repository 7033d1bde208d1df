package org.wander.learn.structure;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Joins items into the groups that cost fewest bits, always the two that gain most by it. */
final class Clustering {
    /** An item is tried only with groups that hold one of the items that go best with it, so that many take little time. */
    private static final int NEIGHBOURS = 8;

    private final Map<Integer, IntSet> neighbours = new HashMap<>();
    private final Map<IntList, Double> known = new HashMap<>();
    private final ToDoubleFunction<IntList> cost;

    private record Join(IntList first, IntList second, double gain) {}

    Clustering(ToDoubleFunction<IntList> cost) {
        this.cost = cost;
    }

    double bits(IntList group) {
        return known.computeIfAbsent(group, cost::applyAsDouble);
    }

    double bits(List<IntList> groups) {
        return groups.stream().mapToDouble(this::bits).sum();
    }

    static IntList union(IntList first, IntList second) {
        return IntArrayList.toList(
                IntStream.concat(first.intStream(), second.intStream()).sorted());
    }

    /** A group of fewer than {@code smallest} items is joined to another, gain or no gain. */
    List<IntList> groups(IntList items, int smallest) {
        findNeighbours(items);
        Set<IntList> alive = new LinkedHashSet<>();
        Queue<Join> joins = new PriorityQueue<>(Comparator.comparingDouble(join -> -join.gain()));
        items.forEach(item -> enter(IntList.of(item), alive, joins));
        while (!joins.isEmpty()) {
            Join join = joins.remove();
            if (alive.contains(join.first())
                    && alive.contains(join.second())
                    && (join.gain() > 0
                            || Math.min(join.first().size(), join.second().size()) < smallest)) {
                alive.removeAll(List.of(join.first(), join.second()));
                enter(union(join.first(), join.second()), alive, joins);
            }
        }
        List<IntList> groups = new ArrayList<>(alive);
        boolean hasMoved = true;
        while (hasMoved) {
            hasMoved = items.intStream()
                            .filter(item -> relocate(groups, item, smallest))
                            .count()
                    > 0;
        }
        groups.sort(Comparator.comparingInt(group -> group.getInt(0)));
        return groups;
    }

    private void findNeighbours(IntList items) {
        for (int item : items) {
            IntList alone = IntList.of(item);
            neighbours.put(
                    item,
                    IntOpenHashSet.toSet(items.intStream()
                            .filter(other -> other != item)
                            .boxed()
                            .sorted(Comparator.comparingDouble(other -> -gain(alone, IntList.of(other.intValue()))))
                            .limit(NEIGHBOURS)
                            .mapToInt(other -> other)));
        }
    }

    private boolean areNear(IntList first, IntList second) {
        return first.intStream()
                .anyMatch(item -> second.intStream().anyMatch(neighbours.getOrDefault(item, IntSet.of())::contains));
    }

    private double gain(IntList first, IntList second) {
        return bits(first) + bits(second) - bits(union(first, second));
    }

    private void enter(IntList group, Set<IntList> alive, Queue<Join> joins) {
        alive.stream()
                .filter(other -> areNear(group, other) || areNear(other, group))
                .forEach(other -> joins.add(new Join(group, other, gain(group, other))));
        alive.add(group);
    }

    /** Moves the item to the group where it gains most. A group that would be left too small, or that gains nothing, is dissolved. */
    private boolean relocate(List<IntList> groups, int item, int smallest) {
        IntList home = groups.stream()
                .filter(group -> group.contains(item))
                .findFirst()
                .orElseThrow();
        List<IntList> moved = new ArrayList<>(groups);
        moved.remove(home);
        boolean isBaseless = home.size() > 1
                && bits(home)
                        >= home.intStream()
                                .mapToDouble(each -> bits(IntList.of(each)))
                                .sum();
        IntList leaving = home.size() > smallest && !isBaseless ? IntList.of(item) : home;
        for (int each : moved.isEmpty() ? IntList.of() : leaving) {
            IntList alone = IntList.of(each);
            IntList target = Collections.max(
                    moved,
                    Comparator.comparingDouble(
                            group -> areNear(alone, group) ? gain(group, alone) : Double.NEGATIVE_INFINITY));
            moved.set(moved.indexOf(target), union(target, alone));
        }
        if (leaving.size() < home.size()) {
            moved.add(IntArrayList.toList(home.intStream().filter(other -> other != item)));
        }
        if (groups.size() == 1 || (!isBaseless && bits(moved) >= bits(groups) - 1)) {
            return false;
        }
        groups.clear();
        return groups.addAll(moved);
    }
}
