package org.wander.scenario;

import java.util.List;
import java.util.function.BiFunction;
import org.wander.learn.Briefing;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.Tracing;
import org.wander.learn.diversity.DiversityLearner;

/** Wander's own learners, which need no settings. */
public final class MainLearners implements Plugin {
    @Override
    public List<LearnerType> learners() {
        return List.of(
                type(
                        RobotSpec.DEFAULT_LEARNER,
                        "Chooses the representation that suits the world",
                        DiversityLearner::new),
                type(
                        "diversity",
                        "An update graph: for huge worlds whose actions move values about",
                        DiversityLearner::new));
    }

    private static LearnerType type(String name, String summary, BiFunction<Briefing, Trace, TraceLearner> factory) {
        return LearnerType.unaided(name, summary, List.of(), (settings, briefing) -> new Tracing(briefing, factory));
    }
}
