package org.wander.scenario;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An entry in a scenario's list of robots, which stands for {@code count} robots that differ only in their names.
 *
 * @param typed its {@link #SETTINGS}, as the user typed them
 */
public record RobotSpec(String name, int count, Part world, Part learner, Map<String, List<String>> typed) {
    public static final String DEFAULT_LEARNER = "auto";

    public static final Setting<String> START_FROM = Setting.file(
                    "start-from", "A model file to start from: a guess, to be tested")
            .optional();
    public static final Setting<List<String>> LOGS = Setting.list(
                    "logs", "CSV files of recorded ticks, which cost no moves")
            .optional();

    public static final Setting<List<List<String>>> EXAMPLES = Setting.sequences(
                    "examples", "Sequences of actions that matter, which the robot performs and varies")
            .optional();
    public static final Setting<Integer> COPIES = Setting.integer(
                    "copies", "How many copies of the world share the work; {copy} in its settings counts them", 1, 256)
            .optional();

    public static final Setting<Map<String, String>> GOAL = Setting.named(
                    "goal",
                    "Readings for the robot to reach again and again: each sensor's value, or with one sensor the value alone")
            .optional();

    /** The settings of a robot itself. */
    public static final List<Setting<?>> SETTINGS = List.of(START_FROM, LOGS, EXAMPLES, COPIES, GOAL);

    public RobotSpec(String name, int count, Part world, Part learner) {
        this(name, count, world, learner, Map.of());
    }

    public List<String> names() {
        return IntStream.range(0, count).mapToObj(this::nameAt).toList();
    }

    public String nameAt(int index) {
        return count == 1 ? name : name + "-" + (index + 1);
    }

    List<String> files() {
        return Stream.of(START_FROM, LOGS)
                .flatMap(setting -> typed.getOrDefault(setting.name(), List.of()).stream())
                .toList();
    }

    public Part part(Role role) {
        return role == Role.WORLD ? world : learner;
    }

    public RobotSpec with(Role role, Part part) {
        return new RobotSpec(
                name, count, role == Role.WORLD ? part : world, role == Role.WORLD ? learner : part, typed);
    }

    public RobotSpec with(Setting<?> setting, List<String> value) {
        Map<String, List<String>> changed = new HashMap<>(typed);
        changed.put(setting.name(), value);
        return new RobotSpec(name, count, world, learner, Map.copyOf(changed));
    }
}
