package org.wander.learn.structure;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.wander.model.Guard;

/** Finds the {@link Guard} of one transition from the states that the other parts were in each time that it was taken. */
final class GuardFit {
    private final Guard.Place at;
    private final int action;
    private final Set<IntList> passed = new LinkedHashSet<>();
    private final Set<IntList> refused = new LinkedHashSet<>();
    private IntList reading = IntList.of();
    private Optional<Guard> guard = Optional.empty();
    private int misses;

    GuardFit(Guard.Place at, int action) {
        this.at = at;
        this.action = action;
    }

    /** Takes in the parts' states, and the reading if it was a refusal. Says whether the guard so far foretold it. */
    boolean add(IntList states, Optional<IntList> refusal) {
        (refusal.isPresent() ? refused : passed).add(states);
        boolean wasForetold = guard.filter(found -> found.holds(states::getInt))
                .map(Guard::reading)
                .equals(refusal);
        reading = refusal.orElse(reading);
        if (!wasForetold) {
            misses++;
            guard = fit();
        }
        return wasForetold;
    }

    int misses() {
        return misses;
    }

    boolean isExplained() {
        return refused.isEmpty() || guard.isPresent();
    }

    Optional<Guard> guard() {
        return guard;
    }

    /** Takes the states that go most with a refusal, until their number tells every refusal from every pass. */
    private Optional<Guard> fit() {
        Map<Guard.Place, Long> inRefused = counts(refused);
        Map<Guard.Place, Long> inPassed = counts(passed);
        List<Guard.Place> suspects = inRefused.keySet().stream()
                .sorted(Comparator.comparingDouble((Guard.Place place) ->
                                (double) inPassed.getOrDefault(place, 0L) / inRefused.getOrDefault(place, 1L))
                        .thenComparingLong(place -> -inRefused.getOrDefault(place, 0L)))
                .toList();
        int[] ofRefused = new int[refused.size()];
        int[] ofPassed = new int[passed.size()];
        for (int taken = 1; taken <= suspects.size(); taken++) {
            int least = tally(refused, suspects.get(taken - 1), ofRefused).min().orElseThrow();
            if (least > tally(passed, suspects.get(taken - 1), ofPassed).max().orElse(0)) {
                return Optional.of(new Guard(at, action, reading, Set.copyOf(suspects.subList(0, taken)), least));
            }
        }
        return Optional.empty();
    }

    private static IntStream tally(Set<IntList> samples, Guard.Place place, int[] counts) {
        int i = 0;
        for (IntList states : samples) {
            counts[i++] += states.getInt(place.part()) == place.state() ? 1 : 0;
        }
        return IntStream.of(counts);
    }

    private Map<Guard.Place, Long> counts(Set<IntList> samples) {
        return samples.stream()
                .flatMap(states -> IntStream.range(0, states.size())
                        .filter(part -> part != at.part())
                        .mapToObj(part -> new Guard.Place(part, states.getInt(part))))
                .collect(Collectors.groupingBy(place -> place, TreeMap::new, Collectors.counting()));
    }
}
