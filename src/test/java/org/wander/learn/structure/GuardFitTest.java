package org.wander.learn.structure;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.model.Guard;

class GuardFitTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theBlockersAndTheirNumberAreFoundFromRandomStates(int atLeast) {
        Random random = new Random(atLeast);
        Guard.Place at = new Guard.Place(0, 0);
        Set<Guard.Place> blockers = IntStream.range(1, 6)
                .mapToObj(part -> new Guard.Place(part, random.nextInt(4)))
                .collect(Collectors.toSet());
        Guard truth = new Guard(at, 1, IntList.of(7), blockers, atLeast);
        GuardFit fit = new GuardFit(at, 1);

        for (int sample = 0; sample < 1000; sample++) {
            IntList states = IntArrayList.toList(IntStream.concat(IntStream.of(0), random.ints(5, 0, 4)));
            fit.add(states, Optional.of(truth.reading()).filter(_ -> truth.holds(states::getInt)));
        }

        assertThat(fit.guard()).contains(truth);
    }

    @Test
    void refusalsThatNoStatesExplainGiveNoGuard() {
        GuardFit fit = new GuardFit(new Guard.Place(0, 0), 0);

        fit.add(IntList.of(0, 1), Optional.empty());
        fit.add(IntList.of(0, 1), Optional.of(IntList.of(7)));

        assertThat(fit.guard()).isEmpty();
        assertThat(fit.isExplained()).isFalse();
    }
}
