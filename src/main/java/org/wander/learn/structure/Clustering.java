package org.wander.learn.structure;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Joins items into the groups that cost fewest bits, always the two that gain most by it. */
final class Clustering {
    private final Map<IntList, Double> known = new HashMap<>();
    private final ToDoubleFunction<IntList> cost;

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
        List<IntList> groups =
                new ArrayList<>(items.intStream().mapToObj(IntList::of).toList());
        boolean hasJoined = true;
        while (hasJoined) {
            hasJoined = joinBest(groups, 0, Integer.MAX_VALUE) || joinBest(groups, Double.NEGATIVE_INFINITY, smallest);
        }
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

    private boolean joinBest(List<IntList> groups, double leastGain, int sizeOfOneBelow) {
        List<IntList> best = List.of();
        double bestGain = leastGain;
        for (int i = 0; i < groups.size(); i++) {
            for (int j = 0; j < i; j++) {
                double gain = bits(groups.get(i)) + bits(groups.get(j)) - bits(union(groups.get(i), groups.get(j)));
                if (gain > bestGain
                        && Math.min(groups.get(i).size(), groups.get(j).size()) < sizeOfOneBelow) {
                    bestGain = gain;
                    best = List.of(groups.get(i), groups.get(j));
                }
            }
        }
        return groups.removeAll(best) && groups.add(union(best.get(0), best.get(1)));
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
