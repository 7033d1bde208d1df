package org.wander.learn.diversity.exploration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.learn.steps.Trial.random;

import java.util.function.IntUnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.learn.Trace;
import org.wander.learn.diversity.inference.NoiseAssumption;

class RepetitionTest {
    private static final int TICKS = 400;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void findsACycleThroughNoiseThatItWasNotToldOf(int seed) {
        UniformRandomProvider random = random(seed);
        int[] cycle = random.ints(7, 0, 3).toArray();

        Repetition run = runOf(tick -> (cycle[tick % cycle.length] + (random.nextInt(10) == 0 ? 1 : 0)) % 3);

        assertThat(run.isPeriodic(NoiseAssumption.NONE)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void doesNotTakeALoadedDieForNoise(int seed) {
        UniformRandomProvider random = random(seed);

        Repetition run = runOf(tick -> random.nextInt(4) == 0 ? 1 : 0);

        assertThat(run.isPeriodic(NoiseAssumption.NONE)).isFalse();
    }

    private static Repetition runOf(IntUnaryOperator valueAtTick) {
        Trace trace = new Trace(1, 1);
        for (int tick = 0; tick < TICKS; tick++) {
            trace.add(0, new int[] {valueAtTick.applyAsInt(tick)});
        }
        Repetition run = new Repetition(trace);
        run.catchUp();
        return run;
    }
}
