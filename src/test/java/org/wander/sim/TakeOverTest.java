package org.wander.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wander.learn.Stage;
import org.wander.scenario.Assembly;
import org.wander.scenario.Scenario;
import org.wander.store.Checkpoint;

/** A run that is resumed by a learner which would have chosen other moves. */
class TakeOverTest {
    private static Robot robot(String world, String learner) {
        return Assembly.simulation(Scenario.of(world).with("learner", learner).with("until", "max-ticks"))
                .robots()
                .getFirst();
    }

    @ParameterizedTest
    @CsvSource({"rubiks-cube, diversity, auto", "random-mealy, states, auto", "little-prince, states, diversity"})
    void keepsAnExactModelAndFinishesItsTests(String world, String before, String after) throws IOException {
        Robot first = robot(world, before);
        while (first.result().exactAt() == null) {
            IntStream.range(0, 50).forEach(tick -> first.step(null));
        }
        assertThat(first.stage()).isEqualTo(Stage.LEARNING);
        Robot second = robot(world, after);

        second.restore(Binary.input(Binary.bytesOf(first::save)), Checkpoint.FORMAT, Optional::empty);
        second.step(null);

        assertThat(second.result().exactAt()).isEqualTo(first.result().exactAt());
        while (second.stage() == Stage.LEARNING) {
            second.step(null);
        }
        assertThat(second.stage()).isEqualTo(Stage.CONVERGED);
        assertThat(second.result().exact()).isTrue();
    }
}
