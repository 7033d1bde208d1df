package org.wander.scenario;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.wander.learn.Briefing;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.auto.Contest;
import org.wander.learn.diversity.DiversityLearner;
import org.wander.learn.mind.LearningLoop;
import org.wander.learn.states.StateLearner;
import org.wander.learn.testing.Thoroughness;

/** Wander's own learners, which share one tester. */
public final class MainLearners implements Plugin {
    private static final Setting<String> TESTING = Setting.choice(
                    "testing",
                    "How much testing a model must pass, if not normal",
                    Arrays.stream(Thoroughness.values())
                            .map(Thoroughness::label)
                            .toList())
            .optional();

    @Override
    public List<LearnerType> learners() {
        return List.of(
                type(RobotSpec.DEFAULT_LEARNER, "Both of the next two on one trace; the better one wins", Contest::new),
                type("diversity", "An update graph, for huge worlds whose actions move values", DiversityLearner::new),
                type("states", "A Mealy machine, for protocols and other state machines", StateLearner::new));
    }

    private static LearnerType type(String name, String summary, BiFunction<Briefing, Trace, TraceLearner> factory) {
        return LearnerType.unaided(name, summary, List.of(TESTING), (settings, briefing) -> {
            Thoroughness thoroughness = settings.find(TESTING)
                    .map(label -> Names.require("testing", label, List.of(Thoroughness.values()), Thoroughness::label))
                    .orElse(Thoroughness.NORMAL);
            return new LearningLoop(briefing, thoroughness, factory);
        });
    }
}
