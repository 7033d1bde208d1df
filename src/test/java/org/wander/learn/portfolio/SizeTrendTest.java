package org.wander.learn.portfolio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SizeTrendTest {
    private static boolean isRisingAt(int ticks, IntUnaryOperator sizeAt) {
        SizeTrend trend = new SizeTrend();
        IntStream.rangeClosed(1, ticks).forEach(tick -> trend.note(tick, sizeAt.applyAsInt(tick)));
        return trend.isRising();
    }

    @Test
    void aSizeThatGrowsEvenSlowlyIsRising() {
        assertThat(isRisingAt(9000, tick -> (int) Math.sqrt(tick))).isTrue();
    }

    @Test
    void aSizeThatWobblesAboutAnOldLevelIsNot() {
        assertThat(isRisingAt(9000, tick -> Math.min(tick / 250, 15 + tick % 2)))
                .isFalse();
    }
}
