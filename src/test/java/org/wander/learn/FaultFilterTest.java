package org.wander.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wander.learn.steps.Trial;
import org.wander.model.MealyMachine;
import org.wander.world.RandomMealyWorld;

class FaultFilterTest {
    @ParameterizedTest
    @CsvSource({"0, 0, 0", "0.03, 0, 0", "0, 0.02, 0", "0, 0, 0.02", "0.02, 0, 0.02"})
    void tellsTheKindsOfFaultApartAndMeasuresEach(double misread, double skipped, double jumped) {
        UniformRandomProvider random = Trial.random(1);
        MealyMachine machine = (MealyMachine) new RandomMealyWorld(12, 3, 8, random).truth();
        Trace trace = new Trace(3, 1);
        int state = 0;
        int value = 0;
        for (int tick = 0; tick < 20_000; tick++) {
            int action = random.nextInt(3);
            state = random.nextDouble() < jumped ? 5 : state;
            if (random.nextDouble() >= skipped) {
                value = machine.output(state, action, 0);
                state = machine.next(state, action);
            }
            trace.add(action, new int[] {random.nextDouble() < misread ? (value + random.nextInt(1, 8)) % 8 : value});
        }

        Faults found = FaultFilter.estimate(machine, trace, 0);

        assertThat(found.misread()).isCloseTo(misread, within(misread / 4));
        assertThat(found.skipped()).isCloseTo(skipped, within(skipped / 4));
        assertThat(found.jumped()).isCloseTo(jumped, within(jumped / 4));
    }
}
