package org.wander.learn.auto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.learn.steps.Trial.random;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.learn.Briefing;
import org.wander.learn.Trace;
import org.wander.learn.states.StateLearner;
import org.wander.world.Register;

/** How the moves and the ticks are shared between the two learners. */
class SharingTest {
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

    @Test
    void aLearnerThatSleptSeesABreakInPlaceOfWhatItMissed() {
        Walk walk = new Walk(new Register(4, random(1)), 1);
        List<Trace> seen = new ArrayList<>();
        Napping napping = new Napping(walk.trace, own -> {
            seen.add(own);
            return new StateLearner(new Briefing(3, 1, random(2)), own);
        });

        walk.take(0);
        napping.catchUp();
        napping.sleep();
        walk.take(1);
        napping.catchUp();
        walk.take(2);
        napping.catchUp();

        Trace own = seen.get(0);
        assertThat(IntStream.range(0, own.length()).map(own::action)).containsExactly(0, 2);
        assertThat(own.breaksBefore(1)).isTrue();
    }
}
