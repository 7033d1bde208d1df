package org.wander.scenario;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.wander.learn.Briefing;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.diversity.DiversityLearner;
import org.wander.learn.mind.LearningLoop;
import org.wander.learn.mind.Minds;
import org.wander.learn.portfolio.Portfolio;
import org.wander.learn.states.StateLearner;
import org.wander.learn.structure.StructureSearch;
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

    private record Main(String name, String summary, BiFunction<Briefing, Trace, TraceLearner> factory) {}

    private static final List<Main> ALL = List.of(
            new Main(
                    RobotSpec.DEFAULT_LEARNER,
                    "Both of the next two on one trace, and parts or a controller where it finds them",
                    MainLearners::portfolio),
            new Main("diversity", "An update graph, for huge worlds whose actions move values", DiversityLearner::new),
            new Main("states", "A Mealy machine, for protocols and other state machines", StateLearner::new));

    /** Makes the learner of that name, with no tester. */
    public static BiFunction<Briefing, Trace, TraceLearner> named(String name) {
        return Names.require("learner", name, ALL, Main::name).factory();
    }

    @Override
    public List<LearnerType> learners() {
        return ALL.stream().map(MainLearners::type).toList();
    }

    private static TraceLearner portfolio(Briefing briefing, Trace trace) {
        return new Portfolio(
                briefing, trace, List.of(new StateLearner(briefing, trace), new DiversityLearner(briefing, trace)));
    }

    /** A part may have a structure of its own. A controller is tested again with its values, so lightly at first. */
    private static BiFunction<Briefing, Trace, TraceLearner> auto(Thoroughness thoroughness) {
        return (briefing, trace) -> new StructureSearch(
                briefing,
                trace,
                portfolio(briefing, trace),
                Minds.of(briefing, thoroughness, auto(thoroughness)),
                Minds.of(briefing, Thoroughness.LIGHT, StateLearner::new));
    }

    private static LearnerType type(Main main) {
        return LearnerType.unaided(main.name(), main.summary(), List.of(TESTING), (settings, briefing) -> {
            Thoroughness thoroughness = thoroughness(settings, Thoroughness.NORMAL);
            return new LearningLoop(
                    briefing,
                    thoroughness,
                    main.name().equals(RobotSpec.DEFAULT_LEARNER) ? auto(thoroughness) : main.factory());
        });
    }

    static Thoroughness thoroughness(Settings settings, Thoroughness usual) {
        return settings.find(TESTING)
                .map(label -> Names.require("testing", label, List.of(Thoroughness.values()), Thoroughness::label))
                .orElse(usual);
    }
}
