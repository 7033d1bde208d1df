package org.wander.learn.mind;

import java.util.Optional;
import java.util.function.BiFunction;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.wander.learn.Advice;
import org.wander.learn.Briefing;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.testing.Thoroughness;

/** Makes the minds that learn the pieces of a world: each hears some of the actions, and sees some of the readings. */
public interface Minds {
    Mind create(int actionCount, int sensorCount, Advice advice);

    /** Minds whose learners are made and tested thus. They take their chance from the briefing's. */
    static Minds of(Briefing whole, Thoroughness thoroughness, BiFunction<Briefing, Trace, TraceLearner> learners) {
        return (actionCount, sensorCount, advice) -> {
            long seed = whole.random().nextLong();
            return new Mind(
                    actionCount,
                    sensorCount,
                    briefing -> new LearningLoop(briefing, thoroughness, learners),
                    episode -> new SplitMix64(seed + episode),
                    new Background(Optional.empty(), new Ticks(sensorCount)),
                    advice);
        };
    }
}
