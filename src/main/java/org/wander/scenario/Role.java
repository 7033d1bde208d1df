package org.wander.scenario;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The two parts of a robot, which scenarios describe in the same way. */
public enum Role {
    WORLD,
    LEARNER;

    /** The key in a scenario file. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The type's proper name, or an error that suggests the nearest. */
    public String typeName(String typed) {
        return this == WORLD ? Types.world(typed).name() : Types.learner(typed).name();
    }

    /** Every setting that a part of this type may have. */
    public List<Setting<?>> settings(String type) {
        return this == WORLD
                ? Types.settingsOf(Types.world(type))
                : Types.learner(type).settings();
    }

    Optional<Setting<?>> findSetting(String type, String name) {
        return Names.find(name, settings(type), Setting::name);
    }
}
