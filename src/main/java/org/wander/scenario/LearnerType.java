package org.wander.scenario;

import java.util.List;
import java.util.Optional;
import org.wander.learn.Briefing;
import org.wander.learn.Learner;
import org.wander.learn.Teacher;
import org.wander.model.Costs;

/** A kind of learner, by the name that scenarios use. The summary is one line for {@code wander list}. */
public record LearnerType(
        String name, String summary, List<Setting<?>> settings, Factory factory, Optional<Unaided> withReset) {
    public LearnerType(String name, String summary, List<Setting<?>> settings, Factory factory) {
        this(name, summary, settings, factory, Optional.empty());
    }

    /** Makes learners of one type. */
    public sealed interface Factory {}

    /** Makes learners that have only their own actions and readings. */
    @FunctionalInterface
    public non-sealed interface Unaided extends Factory {
        Learner create(Settings settings, Briefing briefing);
    }

    /** Makes learners that need a teacher, and so a simulated world. Their results are marked as assisted. */
    @FunctionalInterface
    public non-sealed interface Assisted extends Factory {
        Learner create(Settings settings, Briefing briefing, Teacher teacher);
    }

    public static LearnerType unaided(String name, String summary, List<Setting<?>> settings, Unaided factory) {
        return new LearnerType(name, summary, settings, factory);
    }

    public static LearnerType assisted(String name, String summary, List<Setting<?>> settings, Assisted factory) {
        return new LearnerType(name, summary, settings, factory);
    }

    /** This type, but needing no teacher in a world that has a reset. */
    LearnerType orWithReset(Unaided other) {
        return new LearnerType(name, summary, settings, factory, Optional.of(other));
    }

    LearnerType given(Costs costs) {
        return withReset
                .filter(_ -> costs.hasReset())
                .map(other -> unaided(name, summary, settings, other))
                .orElse(this);
    }

    public boolean isAssisted() {
        return factory instanceof Assisted;
    }
}
