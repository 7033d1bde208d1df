package org.wander.scenario;

import java.util.List;
import java.util.function.BiFunction;
import org.wander.learn.Briefing;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.Tracing;
import org.wander.learn.auto.Contest;
import org.wander.learn.diversity.DiversityLearner;
import org.wander.learn.states.StateLearner;

/** Wander's own learners, which need no settings. */
public final class MainLearners implements Plugin {
    @Override
    public List<LearnerType> learners() {
        return List.of(
                type(RobotSpec.DEFAULT_LEARNER, "Both of the next two on one trace; the better one wins", Contest::new),
                type("diversity", "An update graph, for huge worlds whose actions move values", DiversityLearner::new),
                type("states", "A Mealy machine, for protocols and other state machines", StateLearner::new));
    }

    private static LearnerType type(String name, String summary, BiFunction<Briefing, Trace, TraceLearner> factory) {
        return LearnerType.unaided(name, summary, List.of(), (settings, briefing) -> new Tracing(briefing, factory));
    }
}
