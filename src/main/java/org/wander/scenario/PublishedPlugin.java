package org.wander.scenario;

import java.util.List;
import java.util.Locale;
import org.wander.learn.angluin.AngluinSchapireLearner;
import org.wander.learn.angluin.ResettingLearner;
import org.wander.learn.graph.Bounds;
import org.wander.learn.homing.HomingLearner;
import org.wander.learn.oracle.OracleLearner;
import org.wander.learn.periodic.PeriodicLearner;
import org.wander.learn.permutation.PermutationLearner;
import org.wander.learn.visible.VisibleLearner;
import org.wander.world.locks.ColumnLock;
import org.wander.world.locks.CombinationLock;

/** The published algorithms, and the locks that chapter 4 of the thesis sets them. */
public final class PublishedPlugin implements Plugin {
    private static final Setting<Integer> LOCK_SIZE =
            Setting.integer("size", "The number of variables", 4, 10_000).orElse("20");
    private static final Setting<Integer> LOCK_ACTIONS = Setting.integer(
                    "actions", "The number of actions, with clear", 3, 100)
            .orElse("4");
    private static final Setting<String> EXPERIMENTS = Setting.choice(
                    "experiments", "Plan each experiment, or act at random", List.of("planned", "random"))
            .orElse("planned");
    private static final Setting<String> WALKS = Setting.choice(
                    "walks",
                    "Short random walks, or as long and many as theorem 10 needs",
                    List.of("practical", "theorem"))
            .orElse("practical");
    private static final Setting<Double> ERROR_BOUND = Setting.number(
                    "error-bound", "The chance of a wrong graph to risk", 1e-12, 0.5)
            .orElse("0.05");
    private static final Setting<Integer> DIVERSITY_BOUND = Setting.integer(
                    "diversity-bound", "The first guess at the diversity; doubled when too small", 1, 10_000)
            .orElse("4");
    /** Well below the default limit on ticks, so that the learner can say why it stops. */
    private static final Setting<Long> MAX_MOVES = Setting.longInteger(
                    "max-moves", "The number of moves at which to give up", 1, Long.MAX_VALUE)
            .orElse("5000000");

    private static final Setting<Integer> MAX_DIVERSITY =
            Setting.integer("max-diversity", "The number of classes at which to give up", 1, 10_000);
    private static final Setting<Integer> MAX_STATES =
            Setting.integer("max-states", "The number of states at which to give up", 1, 1_000_000);

    // A teacher's answers are cheap, so the learners that have one can go much further.
    private static final Setting<Integer> TAUGHT_MAX_DIVERSITY = MAX_DIVERSITY.orElse("2000");
    private static final Setting<Integer> UNAIDED_MAX_DIVERSITY = MAX_DIVERSITY.orElse("256");
    private static final Setting<Integer> TAUGHT_MAX_STATES = MAX_STATES.orElse("10000");
    private static final Setting<Integer> UNAIDED_MAX_STATES = MAX_STATES.orElse("200");

    @Override
    public List<WorldType> worlds() {
        return List.of(
                new WorldType(
                        "column-lock",
                        "Columns of two colours that random actions soon make one (thesis, section 4.2)",
                        List.of(LOCK_SIZE),
                        (settings, random) -> new ColumnLock(settings.get(LOCK_SIZE), random)),
                new WorldType(
                        "combination-lock",
                        "A lock that shows how much of its combination is entered (thesis, theorem 18)",
                        List.of(LOCK_SIZE, LOCK_ACTIONS),
                        (settings, random) ->
                                new CombinationLock(settings.get(LOCK_SIZE), settings.get(LOCK_ACTIONS), random)));
    }

    @Override
    public List<LearnerType> learners() {
        return List.of(
                LearnerType.assisted(
                        "oracle",
                        "Asks a teacher which tests are equivalent (thesis, figure 3.1)",
                        List.of(TAUGHT_MAX_DIVERSITY),
                        (settings, briefing, teacher) ->
                                new OracleLearner(briefing, teacher, settings.get(TAUGHT_MAX_DIVERSITY))),
                LearnerType.unaided(
                        "permutation",
                        "Version P, for worlds where every action can be undone (thesis, figure 3.2)",
                        List.of(ERROR_BOUND, DIVERSITY_BOUND, UNAIDED_MAX_DIVERSITY, WALKS),
                        (settings, briefing) -> new PermutationLearner(
                                briefing, bounds(settings), chosen(settings, WALKS, PermutationLearner.Walks.class))),
                LearnerType.unaided(
                        "periodic",
                        "Version M, for any world of small diversity (thesis, section 3.5)",
                        List.of(ERROR_BOUND, DIVERSITY_BOUND, UNAIDED_MAX_DIVERSITY, MAX_MOVES),
                        (settings, briefing) ->
                                new PeriodicLearner(briefing, bounds(settings), settings.get(MAX_MOVES))),
                LearnerType.unaided(
                        "visible",
                        "Planned experiments, for a world with a sensor on every variable (thesis, chapter 4)",
                        List.of(EXPERIMENTS),
                        (settings, briefing) -> new VisibleLearner(
                                briefing, chosen(settings, EXPERIMENTS, VisibleLearner.Experiments.class))),
                LearnerType.assisted(
                                "angluin-schapire",
                                "L* with one suffix for each counterexample; needs a teacher, or the world's reset",
                                List.of(TAUGHT_MAX_STATES),
                                (settings, briefing, teacher) ->
                                        new AngluinSchapireLearner(briefing, teacher, settings.get(TAUGHT_MAX_STATES)))
                        .orWithReset((settings, briefing) ->
                                new ResettingLearner(briefing, settings.get(TAUGHT_MAX_STATES))),
                LearnerType.unaided(
                        "homing",
                        "L* with a learned homing sequence in place of the reset (Rivest and Schapire, 1993)",
                        List.of(UNAIDED_MAX_STATES),
                        (settings, briefing) -> new HomingLearner(briefing, settings.get(UNAIDED_MAX_STATES))));
    }

    private static Bounds bounds(Settings settings) {
        return new Bounds(
                settings.get(ERROR_BOUND), settings.get(DIVERSITY_BOUND), settings.get(UNAIDED_MAX_DIVERSITY));
    }

    private static <E extends Enum<E>> E chosen(Settings settings, Setting<String> setting, Class<E> choices) {
        return Enum.valueOf(choices, settings.get(setting).toUpperCase(Locale.ROOT));
    }
}
