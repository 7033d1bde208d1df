package org.wander;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.wander.format.ModelJson;
import org.wander.format.TextFiles;
import org.wander.model.InputException;
import org.wander.run.LogStudy;
import org.wander.scenario.Assembly;
import org.wander.scenario.Disturbances;
import org.wander.scenario.Hints;
import org.wander.scenario.Names;
import org.wander.scenario.Part;
import org.wander.scenario.RobotSpec;
import org.wander.scenario.Role;
import org.wander.scenario.Scenario;
import org.wander.scenario.Setting;
import org.wander.scenario.Settings;
import org.wander.scenario.SweepPlan;
import org.wander.sim.Robot;
import org.wander.sim.Simulation;
import org.wander.sim.Until;
import org.wander.verify.Verification;
import org.wander.world.Mask;
import org.wander.world.TextWorld;
import org.wander.world.World;
import org.wander.world.copies.Copies;

/**
 * Sets a robot to learn a world of your own.
 *
 * <pre>{@code
 * WorldModel model = Wander.in(List.of("coin", "push"), turnstile::use).seed(7).learn().model();
 * model.predict("coin", "push");
 * }</pre>
 *
 * <p>The settings have a scenario's defaults, and a bad one is an {@link InputException} at once. The world is never
 * reset unless {@link #reset} names an action for that. A lone world is called only from the thread that calls {@link #learn}, or that steps the {@link #robot}.
 */
public final class Wander {
    private static final String DEFAULT_NAME = "robot";

    private static final String GIVEN_MODEL = "the model to start from";

    private final List<World> copies;
    private final Map<String, List<String>> options = new HashMap<>();
    private final Map<String, String> files = new HashMap<>();
    private final Map<String, List<String>> own = new HashMap<>();
    private final Map<String, List<String>> ofWorld = new HashMap<>();
    private Part learner = Part.of(RobotSpec.DEFAULT_LEARNER);

    private Wander(List<World> copies) {
        this.copies = copies;
    }

    /**
     * Starts from a world with one sensor, named {@value TextWorld#DEFAULT_SENSOR}.
     *
     * @param act takes the named action, and returns what the sensor then reads
     */
    public static Wander in(List<String> actions, UnaryOperator<String> act) {
        return in(TextWorld.of(actions, act));
    }

    /**
     * Starts from a world with several sensors.
     *
     * @param act takes the named action, and returns what the sensors then read, in their order
     */
    public static Wander in(List<String> actions, List<String> sensors, Function<String, List<String>> act) {
        return in(new TextWorld(actions, sensors, act));
    }

    /** Starts from any world. It stays open for the caller to use and close, unless the robot fails. */
    public static Wander in(World world) {
        return new Wander(List.of(world));
    }

    /** Starts from copies of one world, which share the work. Each is called from a thread of its own. */
    public static Wander inCopies(List<? extends World> copies) {
        RobotSpec.COPIES.parse(List.of(Integer.toString(copies.size())));
        return new Wander(List.copyOf(copies));
    }

    /**
     * Makes a world of a type that {@code wander list} shows, such as {@code socket}, for the caller to close.
     *
     * @param settings by name; a list or a mapping is given as a {@link List} or a {@link Map}
     */
    public static World world(String type, Map<String, ?> settings) {
        Wander builder = new Wander(List.of());
        RobotSpec spec = new RobotSpec(DEFAULT_NAME, 1, builder.part(Role.WORLD, type, settings), builder.learner);
        return Assembly.world(builder.scenario(), spec, DEFAULT_NAME);
    }

    /** Decides all the robot's choices: with the same seed and the same answers, it takes the same actions. */
    public Wander seed(long seed) {
        return option(Scenario.SEED, Long.toString(seed));
    }

    /** Limits the number of actions that the robot takes. */
    public Wander maxTicks(long ticks) {
        return option(Scenario.MAX_TICKS, Long.toString(ticks));
    }

    /** Chooses what stops the robot before its ticks run out. By default it stops when it has converged. */
    public Wander until(Until goal) {
        return option(Scenario.UNTIL, goal.label());
    }

    /** Chooses the learner by the name that {@code wander list} shows, such as {@code diversity}. */
    public Wander learner(String type) {
        return learner(type, Map.of());
    }

    /** Chooses the learner and its settings, such as {@code learner("homing", Map.of("max-states", 50))}. */
    public Wander learner(String type, Map<String, ?> settings) {
        learner = part(Role.LEARNER, type, settings);
        return this;
    }

    private Part part(Role role, String type, Map<String, ?> settings) {
        Part chosen = Part.of(role.typeName(type));
        for (Map.Entry<String, ?> given : settings.entrySet()) {
            Setting<?> setting = Names.require("setting", given.getKey(), role.settings(type), Setting::name);
            chosen = chosen.with(setting.name(), typed(setting, given.getValue()));
        }
        return chosen;
    }

    /** Names the action that leads to the start from every state. The model then has a start state. */
    public Wander reset(String action) {
        return ofWorld(Hints.RESET, action);
    }

    /** Gives the price in moves of the actions that cost more than 1, which the robot then spares. */
    public Wander costs(Map<String, Integer> prices) {
        return ofWorld(Hints.COSTS, prices);
    }

    /** Adds a sequence of actions that matters, such as a handshake. The robot performs it, and varies it. */
    public Wander example(String... actions) {
        own.merge(
                RobotSpec.EXAMPLES.name(),
                typed(RobotSpec.EXAMPLES, String.join("\t", actions)),
                (earlier, added) ->
                        Stream.concat(earlier.stream(), added.stream()).toList());
        return this;
    }

    /** Gives the robot readings to reach again and again: a value for each of some sensors. The result has its visits. */
    public Wander goal(Map<String, String> values) {
        own.put(RobotSpec.GOAL.name(), typed(RobotSpec.GOAL, values));
        return this;
    }

    private Wander ofWorld(Setting<?> setting, Object value) {
        ofWorld.put(setting.name(), typed(setting, value));
        return this;
    }

    /** Replaces each match of these regular expressions in a reading by {@code *}, as for times and ids. */
    public Wander mask(String... patterns) {
        return ofWorld(Disturbances.MASK, List.of(patterns));
    }

    /** Gives the robot a model to start from. It is a guess, to be tested, and may be in any state. */
    public Wander startFrom(WorldModel model) {
        files.put(GIVEN_MODEL, ModelJson.write(model.labelled()));
        own.put(RobotSpec.START_FROM.name(), List.of(GIVEN_MODEL));
        return this;
    }

    /** Gives the robot CSV files of recorded ticks, which cost no moves. */
    public Wander logs(Path... logs) {
        Stream.of(logs).forEach(log -> files.put(log.toString(), TextFiles.read(log)));
        own.put(RobotSpec.LOGS.name(), Stream.of(logs).map(Path::toString).toList());
        return this;
    }

    /** The best model of what CSV logs record, with no world. What they never show is unknown in it. */
    public static WorldModel fromLogs(Path... logs) {
        return new WorldModel(LogStudy.of(List.of(logs), List.of(), Mask.NONE, RobotSpec.DEFAULT_LEARNER, 1)
                .model());
    }

    /**
     * Runs a new robot until it stops. A world that throws ends the run with what has been learned so far, and so does
     * interrupting the thread, which stays interrupted.
     */
    public Outcome learn() {
        Robot robot = robot(DEFAULT_NAME);
        Simulation simulation = new Simulation(List.of(robot));
        simulation.start();
        while (simulation.isRunning()) {
            if (Thread.currentThread().isInterrupted()) {
                simulation.settle();
                robot.interrupt();
            }
            simulation.tick();
        }
        return Outcome.of(robot);
    }

    /**
     * Makes a robot for a MASON schedule of your own, on which each step is one action. {@link Outcome#of} tells how far
     * it has got.
     *
     * @param name robots with different names make different choices from one seed
     */
    public Robot robot(String name) {
        RobotSpec spec = spec(name);
        return Assembly.robot(
                scenario(),
                spec,
                name,
                copies.size() == 1
                        ? masked(copies.getFirst())
                        : Copies.of(copies.stream().map(this::masked).toList()),
                spec.world().type());
    }

    /** Tests the world, which may be in any state, against a finished model. Nothing is learned. */
    public Verification verify(WorldModel model) {
        return Assembly.verifier(scenario(), spec(DEFAULT_NAME), model.labelled(), masked(copies.getFirst()))
                .run();
    }

    private Scenario scenario() {
        Settings settings =
                new Settings(Map.copyOf(options), Map.copyOf(files), Path.of("").toAbsolutePath());
        return new Scenario(settings, List.of(), SweepPlan.DEFAULT);
    }

    private RobotSpec spec(String name) {
        return new RobotSpec(
                name, 1, new Part(copies.getFirst().getClass().getSimpleName(), ofWorld), learner, Map.copyOf(own));
    }

    private World masked(World world) {
        return Disturbances.maskIn(scenario().settingsOf(spec(DEFAULT_NAME).world()))
                .over(world);
    }

    private Wander option(Setting<?> option, String value) {
        options.put(option.name(), typed(option, value));
        return this;
    }

    /** The value as a scenario would give it, once it is known to be valid. */
    private List<String> typed(Setting<?> setting, Object value) {
        List<String> texts = value instanceof Map<?, ?> pairs
                ? pairs.entrySet().stream()
                        .map(pair -> pair.getKey() + "\t" + pair.getValue())
                        .sorted()
                        .toList()
                : value instanceof List<?> items
                        ? items.stream().map(String::valueOf).toList()
                        : List.of(value.toString());
        setting.parse(texts);
        if (setting.kind() == Setting.Kind.FILE) {
            files.put(texts.getFirst(), TextFiles.read(Path.of(texts.getFirst())));
        }
        return texts;
    }
}
