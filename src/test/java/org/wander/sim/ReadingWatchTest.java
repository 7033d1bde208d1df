package org.wander.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wander.sim.ReadingWatch.Diagnosis;
import org.wander.world.Mask;
import org.wander.world.TextWorld;

class ReadingWatchTest {
    private static List<Diagnosis> watch(int ticks, IntFunction<String> answerAt) {
        int[] tick = {0};
        TextWorld world = TextWorld.of(List.of("a", "b"), action -> answerAt.apply(tick[0]));
        ReadingWatch watch = new ReadingWatch(world, true);
        List<Diagnosis> news = new ArrayList<>();
        int[] reading = new int[1];
        for (; tick[0] < ticks; tick[0]++) {
            world.act(tick[0] % 2, reading);
            watch.observe(tick[0] % 2, reading).ifPresent(news::add);
        }
        return news;
    }

    @Test
    void aCounterIsShownEarlyAndEndsTheRunLater() {
        assertThat(watch(1000, tick -> "job " + tick + " queued"))
                .singleElement()
                .matches(found -> !found.isHopeless() && found.text().contains("'job [498] queued'"));
        assertThat(watch(4000, tick -> "job " + tick)).last().matches(Diagnosis::isHopeless);
    }

    @Test
    void aSlowClockInOneActionsAnswersIsShown() {
        assertThat(watch(1000, tick -> tick % 2 == 0 ? "ok" : "at " + tick / 10))
                .hasSize(1);
    }

    @Test
    void manyValuesThatComeBackAreLeftAlone() {
        Random random = new Random(1);

        assertThat(watch(20_000, tick -> "state " + random.nextInt(300))).isEmpty();
        assertThat(watch(20_000, tick -> "state " + random.nextInt(10_000))).noneMatch(Diagnosis::isHopeless);
    }

    @Test
    void samenessIsMentionedOnce() {
        assertThat(watch(5000, tick -> "timeout"))
                .singleElement()
                .matches(found ->
                        found.text().contains("never varies") && found.text().contains("'timeout'"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "OK 12:00:59 done | OK 12:01:00 done | 'OK [12:01:00] done', 'OK [12:00:59] done'",
                "id=a1f9;ok | id=a1b2;ok | 'id=[a1b2];ok', 'id=[a1f9];ok'",
                "7 | 8 | '[8]', '[7]'"
            })
    void theVaryingPartIsAWholeWord(String latest, String earlier, String shown) {
        assertThat(new Variation(List.of(latest, earlier, "something else")).shown())
                .isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "250 OK 12:00:59 done | 250 OK 12:01:00 done | 250 OK 3:14:15 done | 250 OK * done",
                "id=a1f9;ok | id=a1b2;ok | id=07;ok | id=*;ok",
                "(job [7]) 200 | (job [8]) 200 | (job [1234]) 404 | (job [*]) 404",
                "7 | 8 | 100 | *"
            })
    void theSuggestedMaskHidesThatPartAlone(String latest, String earlier, String later, String masked) {
        assertThat(new Mask(List.of(new Variation(List.of(latest, earlier)).mask())).apply(later))
                .isEqualTo(masked);
    }
}
