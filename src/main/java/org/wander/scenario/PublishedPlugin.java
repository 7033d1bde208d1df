package org.wander.scenario;

import java.util.List;
import java.util.Locale;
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
        return List.of(LearnerType.unaided(
                "visible",
                "Planned experiments, for a world with a sensor on every variable (thesis, chapter 4)",
                List.of(EXPERIMENTS),
                (settings, briefing) -> new VisibleLearner(
                        briefing,
                        VisibleLearner.Experiments.valueOf(
                                settings.get(EXPERIMENTS).toUpperCase(Locale.ROOT)))));
    }
}
