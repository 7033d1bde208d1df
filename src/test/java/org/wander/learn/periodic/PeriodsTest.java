package org.wander.learn.periodic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.steps.SmallWorlds;
import org.wander.learn.steps.Trial;
import org.wander.model.Simulator;
import org.wander.model.UpdateGraph;

class PeriodsTest {
    @Property(tries = 300)
    void theorem12ASensorSettlesWithinTheDiversityIntoAPeriodNoLonger(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 30) int size) {
        UniformRandomProvider random = Trial.random(seed);
        UpdateGraph world = SmallWorlds.graph(size, 3, 1, random).minimal();
        int diversity = world.size();
        int[] repeated = random.ints(1 + random.nextInt(4), 0, 3).toArray();
        Simulator simulator = world.simulator();
        int[] reading = new int[1];
        int[] seen = new int[6 * diversity];
        for (int i = 0; i < seen.length; i++) {
            Arrays.stream(repeated).forEach(action -> simulator.step(action, reading));
            seen[i] = reading[0];
        }

        for (int next = 3 * diversity; next < seen.length; next++) {
            assertThat(Periods.predictNext(Arrays.copyOfRange(seen, next - 2 * diversity, next)))
                    .hasValue(seen[next]);
        }
    }

    @Example
    void aPeriodLongerThanTheBoundGivesNoValue() {
        assertThat(Periods.predictNext(new int[] {0, 1, 2, 0})).isEmpty();
    }
}
