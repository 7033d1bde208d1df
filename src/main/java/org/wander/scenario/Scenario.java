package org.wander.scenario;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.wander.sim.Until;

/**
 * What to run, as plain data.
 *
 * @param options the settings of the run as a whole, with the scenario's folder and the files that it names
 */
public record Scenario(Settings options, List<RobotSpec> robots, SweepPlan sweep) {
    private static final double MAX_SECONDS_ALLOWED = 1e9;

    public static final Setting<Long> SEED = Setting.longInteger(
                    "seed", "Decides everything that is random", Long.MIN_VALUE, Long.MAX_VALUE)
            .orElse("1");
    public static final Setting<Long> MAX_TICKS = Setting.longInteger(
                    "max-ticks", "The most actions that each robot takes", 1, Long.MAX_VALUE)
            .orElse("10000000");
    public static final Setting<String> UNTIL = Setting.choice(
                    "until",
                    "What ends a robot's run",
                    Arrays.stream(Until.values()).map(Until::label).toList())
            .orElse("converged");
    public static final Setting<Double> MAX_SECONDS = Setting.number(
                    "max-seconds", "Wall-clock time after which the run saves and stops", 0, MAX_SECONDS_ALLOWED)
            .optional();
    public static final Setting<Double> CHECKPOINT_SECONDS = Setting.number(
                    "checkpoint-seconds", "Time between checkpoints", 0, MAX_SECONDS_ALLOWED)
            .orElse("60");

    /** The top-level settings. */
    public static final List<Setting<?>> OPTIONS = List.of(SEED, MAX_TICKS, UNTIL, MAX_SECONDS, CHECKPOINT_SECONDS);

    /** One robot with the default learner, named after its world. Paths start from the working directory. */
    public static Scenario of(String worldType) {
        String type = Role.WORLD.typeName(worldType);
        return new Scenario(
                new Settings(Map.of(), Map.of(), Path.of("").toAbsolutePath()),
                List.of(new RobotSpec(type, 1, Part.of(type), Part.of(RobotSpec.DEFAULT_LEARNER))),
                SweepPlan.DEFAULT);
    }

    public long seed() {
        return options.get(SEED);
    }

    public long maxTicks() {
        return options.get(MAX_TICKS);
    }

    public Until until() {
        return Names.require("goal", options.get(UNTIL), List.of(Until.values()), Until::label);
    }

    public Optional<Double> maxSeconds() {
        return options.find(MAX_SECONDS);
    }

    public double checkpointSeconds() {
        return options.get(CHECKPOINT_SECONDS);
    }

    /** What the part's factory is given. */
    public Settings settingsOf(Part part) {
        return new Settings(part.typed(), options.files(), options.folder());
    }

    /** This scenario with another value, as typed, for one of the {@link #OPTIONS}. */
    public Scenario with(Setting<?> option, String value) {
        option.parse(List.of(value));
        Map<String, List<String>> typed = new HashMap<>(options.typed());
        typed.put(option.name(), List.of(value));
        return new Scenario(new Settings(typed, options.files(), options.folder()), robots, sweep);
    }

    /** This scenario with the knobs turned for every robot that has them, and no longer swept. It reads new files. */
    public Scenario with(Map<Knob, String> values) {
        List<RobotSpec> turned = robots;
        // Types go first, since they decide which settings there are.
        for (Knob knob : values.keySet().stream()
                .sorted(Comparator.comparing(knob -> !knob.isType()))
                .toList()) {
            String value = values.getOrDefault(knob, "");
            turned = turned.stream().map(robot -> knob.turn(robot, value)).toList();
        }
        return withRobots(turned, sweep.without(values.keySet()));
    }

    private Scenario withRobots(List<RobotSpec> changed, SweepPlan plan) {
        InputFiles files = new InputFiles(options.folder(), options.files());
        changed.forEach(files::readFor);
        return new Scenario(new Settings(options.typed(), files.texts(), options.folder()), changed, plan);
    }

    private Scenario withForEachRobot(Setting<?> setting, String value) {
        return withRobots(
                robots.stream()
                        .map(robot -> robot.with(setting, Spelling.read(setting, value)))
                        .toList(),
                sweep);
    }

    /** This scenario with one setting changed by its key: an option such as {@code until}, a robot's own, or a {@link Knob}. */
    public Scenario with(String key, String value) {
        return Names.find(key, OPTIONS, Setting::name)
                .map(option -> with(option, value))
                .or(() -> Names.find(key, RobotSpec.SETTINGS, Setting::name).map(own -> withForEachRobot(own, value)))
                .orElseGet(() -> with(Map.of(Knob.parse(key, robots), value)));
    }
}
