package org.wander.learn.structure;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Comparator;
import java.util.HashSet;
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

    /**
     * Takes the states that go most with a refusal, as many as best tell refusals from passes by their number. Then it
     * adds or drops one at a time, while that makes fewer errors.
     */
    private Optional<Guard> fit() {
        Map<Guard.Place, Long> inRefused = counts(refused);
        Map<Guard.Place, Long> inPassed = counts(passed);
        List<Guard.Place> suspects = inRefused.keySet().stream()
                .sorted(Comparator.comparingDouble((Guard.Place place) ->
                                (double) inPassed.getOrDefault(place, 0L) / inRefused.getOrDefault(place, 1L))
                        .thenComparingLong(place -> -inRefused.getOrDefault(place, 0L)))
                .toList();
        Tally best = new Tally(Set.of(), new int[refused.size() + passed.size()]);
        Tally prefix = best;
        for (Guard.Place suspect : suspects) {
            prefix = prefix.toggled(suspect);
            best = prefix.errors < best.errors ? prefix : best;
        }
        for (int before = Integer.MAX_VALUE; best.errors > 0 && best.errors < before; ) {
            before = best.errors;
            for (Guard.Place suspect : suspects) {
                Tally other = best.toggled(suspect);
                best = other.errors < best.errors ? other : best;
            }
        }
        return best.errors == 0 && !refused.isEmpty()
                ? Optional.of(new Guard(at, action, reading, best.blockers, best.atLeast))
                : Optional.empty();
    }

    /** How many of some blockers held at each refusal and then at each pass, and the threshold that errs least. */
    private final class Tally {
        final Set<Guard.Place> blockers;
        final int[] held;
        int atLeast = 1;
        int errors = Integer.MAX_VALUE;

        Tally(Set<Guard.Place> blockers, int[] held) {
            this.blockers = blockers;
            this.held = held;
            int[] refusalsLessPasses = new int[blockers.size() + 1];
            for (int i = 0; i < held.length; i++) {
                refusalsLessPasses[held[i]] += i < refused.size() ? 1 : -1;
            }
            for (int threshold = 1, wrong = passed.size(); threshold <= refusalsLessPasses.length; threshold++) {
                wrong += refusalsLessPasses[threshold - 1];
                atLeast = wrong < errors ? threshold : atLeast;
                errors = Math.min(errors, wrong);
            }
        }

        Tally toggled(Guard.Place place) {
            Set<Guard.Place> others = new HashSet<>(blockers);
            int change = blockers.contains(place) ? -1 : 1;
            if (change > 0) {
                others.add(place);
            } else {
                others.remove(place);
            }
            int[] counts = held.clone();
            int i = 0;
            for (Set<IntList> samples : List.of(refused, passed)) {
                for (IntList states : samples) {
                    counts[i++] += states.getInt(place.part()) == place.state() ? change : 0;
                }
            }
            return new Tally(others, counts);
        }
    }

    private Map<Guard.Place, Long> counts(Set<IntList> samples) {
        return samples.stream()
                .flatMap(states -> IntStream.range(0, states.size())
                        .filter(part -> part != at.part())
                        .mapToObj(part -> new Guard.Place(part, states.getInt(part))))
                .collect(Collectors.groupingBy(place -> place, TreeMap::new, Collectors.counting()));
    }
}
