package org.wander.learn.diversity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.learn.diversity.Robot.random;

import java.util.function.IntUnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.learn.Trace;

class RunTest {
    private static final int TICKS = 400;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void findsACycleThroughNoiseThatItWasNotToldOf(int seed) {
        UniformRandomProvider random = random(seed);
        int[] cycle = random.ints(7, 0, 3).toArray();

        Run run = runOf(tick -> (cycle[tick % cycle.length] + (random.nextInt(10) == 0 ? 1 : 0)) % 3);

        assertThat(run.isPeriodic(Noise.NONE)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void doesNotTakeALoadedDieForNoise(int seed) {
        UniformRandomProvider random = random(seed);

        Run run = runOf(tick -> random.nextInt(4) == 0 ? 1 : 0);

        assertThat(run.isPeriodic(Noise.NONE)).isFalse();
    }

    private static Run runOf(IntUnaryOperator valueAtTick) {
        Trace trace = new Trace(1, 1);
        for (int tick = 0; tick < TICKS; tick++) {
            trace.add(0, new int[] {valueAtTick.applyAsInt(tick)});
        }
        Run run = new Run(trace);
        run.catchUp();
        return run;
    }
}
