package org.wander.learn.structure;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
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

    private void enter(IntList group, Set<IntList> alive, Queue<Join> joins) {
        alive.forEach(other ->
                joins.add(new Join(group, other, bits(group) + bits(other) - bits(union(group, other)))));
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
            IntList target = Collections.min(
                    moved, Comparator.comparingDouble(group -> bits(union(group, IntList.of(each))) - bits(group)));
            moved.set(moved.indexOf(target), union(target, IntList.of(each)));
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
