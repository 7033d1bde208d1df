package org.wander.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.wander.model.Differences.Difference;

class DifferencesTest {
    private static final int STATES = 12;
    private static final int ACTIONS = 3;
    private static final int VALUES = 4;

    /** The first action visits every state. */
    private static int[] targets(Random random) {
        int[] targets = random.ints(STATES * ACTIONS, 0, STATES).toArray();
        for (int state = 0; state < STATES; state++) {
            targets[state * ACTIONS] = (state + 1) % STATES;
        }
        return targets;
    }

    private static MealyMachine machine(int[] targets, int[] outputs) {
        return new MealyMachine(ACTIONS, 1, targets, outputs, 0);
    }

    @Test
    void everyChangedReadingIsCountedOnceAndShownByItsActions() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            int[] targets = targets(random);
            int[] outputs = random.ints(targets.length, 0, VALUES).toArray();
            int[] changed = outputs.clone();
            int changes = random.nextInt(8);
            random.ints(0, targets.length)
                    .distinct()
                    .limit(changes)
                    .forEach(edge -> changed[edge] = (changed[edge] + 1) % VALUES);
            MealyMachine first = machine(targets, outputs);
            MealyMachine second = machine(targets, changed);

            List<Difference> all = Differences.of(first, second);

            assertThat(all.stream().mapToInt(Difference::places).sum()).isEqualTo(changes);
            assertThat(all)
                    .noneMatch(one -> Arrays.equals(
                            first.lastReading(one.actions().toIntArray()),
                            second.lastReading(one.actions().toIntArray())));
        }
    }

    @Test
    void renamedValuesAreOnlyWordingAndARedirectedTransitionIsNot() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            int[] targets = targets(random);
            int[] outputs = random.ints(targets.length, 0, VALUES).toArray();
            int[] renamed = Arrays.stream(outputs)
                    .map(value -> value < 2 ? value + VALUES : value)
                    .toArray();
            int[] redirected = targets.clone();
            redirected[random.nextInt(targets.length)] = random.nextInt(STATES);
            MealyMachine first = machine(targets, outputs);

            assertThat(Differences.of(first, machine(targets, renamed)))
                    .hasSize(2)
                    .allMatch(Difference::isWording);
            assertThat(Differences.of(first, machine(redirected, renamed)).stream()
                            .allMatch(Difference::isWording))
                    .isEqualTo(Comparison.agree(first, machine(redirected, outputs)));
        }
    }
}
