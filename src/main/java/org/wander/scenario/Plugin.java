package org.wander.scenario;

import java.util.List;

/** Supplies types that scenarios can name. Plugins are found by {@link java.util.ServiceLoader}. */
public interface Plugin {
    default List<WorldType> worlds() {
        return List.of();
    }

    default List<LearnerType> learners() {
        return List.of();
    }
}
