package org.wander.scenario;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wander.model.InputException;

/** The world and learner types of every {@link Plugin} on the class path. */
public final class Types {
    /** The settings that every world has. */
    public static final List<Setting<?>> OF_ANY_WORLD = Stream.concat(
                    Stream.<Setting<?>>of(Hints.RESET, Hints.COSTS), Disturbances.SETTINGS.stream())
            .toList();

    private static @Nullable Loaded loaded;

    private record Loaded(List<WorldType> worlds, List<LearnerType> learners) {}

    private Types() {}

    public static List<WorldType> worlds() {
        return loaded().worlds();
    }

    public static List<LearnerType> learners() {
        return loaded().learners();
    }

    public static WorldType world(String name) {
        return Names.require("world type", name, worlds(), WorldType::name);
    }

    public static LearnerType learner(String name) {
        return Names.require("learner type", name, learners(), LearnerType::name);
    }

    /** Every setting that a robot, a world or a learner may have. */
    public static Stream<Setting<?>> settings() {
        return Stream.of(
                        worlds().stream().map(Types::settingsOf),
                        learners().stream().map(LearnerType::settings),
                        Stream.of(RobotSpec.SETTINGS))
                .flatMap(lists -> lists)
                .flatMap(List::stream);
    }

    /** The type's own settings, then those that any world may have. */
    static List<Setting<?>> settingsOf(WorldType type) {
        return Stream.concat(type.settings().stream(), OF_ANY_WORLD.stream()).toList();
    }

    private static synchronized Loaded loaded() {
        if (loaded == null) {
            List<WorldType> worlds = new ArrayList<>();
            List<LearnerType> learners = new ArrayList<>();
            try {
                for (Plugin plugin : ServiceLoader.load(Plugin.class)) {
                    worlds.addAll(plugin.worlds());
                    learners.addAll(plugin.learners());
                }
            } catch (ServiceConfigurationError | LinkageError e) {
                throw new InputException("a plugin cannot be loaded: " + e.getMessage(), e);
            }
            loaded = new Loaded(distinct(worlds, WorldType::name), distinct(learners, LearnerType::name));
        }
        return loaded;
    }

    private static <T> List<T> distinct(List<T> types, Function<T, String> nameOf) {
        Set<String> names = new HashSet<>();
        for (T type : types) {
            if (!names.add(nameOf.apply(type))) {
                throw new InputException("two plugins define the type '" + nameOf.apply(type) + "'");
            }
        }
        return List.copyOf(types);
    }
}
