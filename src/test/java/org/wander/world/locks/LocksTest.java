package org.wander.world.locks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.wander.learn.steps.Trial.random;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.wander.model.InputException;
import org.wander.model.UpdateGraph;

class LocksTest {
    @Test
    void aVariableIsOnJustAfterTheCombinationUpToIt() {
        UniformRandomProvider random = random(1);
        CombinationLock lock = new CombinationLock(6, 3, random);
        List<Integer> combination = Arrays.stream(lock.combination()).boxed().toList();
        List<Integer> typed = new ArrayList<>();
        int[] reading = new int[6];
        int openings = 0;

        for (int tick = 1; tick <= 2000; tick++) {
            typed.add(random.nextInt(3));
            lock.act(typed.get(tick - 1), reading);
            for (int i = 0; i <= combination.size(); i++) {
                boolean entered = i <= tick && typed.subList(tick - i, tick).equals(combination.subList(0, i));
                assertThat(reading[i] == CombinationLock.ON).isEqualTo(entered);
            }
            assertThat(reading[5]).isEqualTo(CombinationLock.OFF);
            openings += lock.isOpen() ? 1 : 0;
        }
        assertThat(openings).isPositive();
    }

    @Test
    void eachColumnCopiesTheOneBeforeInAllFourWays() {
        ColumnLock lock = new ColumnLock(12, random(1));

        assertThat(lock.variables()).startsWith(ColumnLock.RED, ColumnLock.GREEN);
        UpdateGraph graph = (UpdateGraph) lock.truth();
        IntStream.range(1, graph.size() / 2)
                .map(column -> 2 * column)
                .forEach(top -> assertThat(IntStream.range(0, 4)
                                .mapToObj(a -> List.of(top - graph.source(top, a), top - graph.source(top + 1, a))))
                        .containsExactlyInAnyOrder(List.of(1, 1), List.of(1, 2), List.of(2, 1), List.of(2, 2)));
    }

    @Test
    void aColumnLockNeedsAnEvenSize() {
        assertThatThrownBy(() -> new ColumnLock(7, random(1))).isInstanceOf(InputException.class);
    }
}
