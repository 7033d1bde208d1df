package org.wander.learn.portfolio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TurnsTest {
    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0.15, 0.5})
    void theRivalGetsItsShareButForOneTurn(double share) {
        Turns turns = new Turns();
        int ticks = 100_000;

        long taken = IntStream.range(0, ticks)
                .filter(tick -> turns.next(share, tick / 100))
                .count();

        assertThat((double) taken).isBetween(share * ticks - 80, share * ticks);
    }
}
