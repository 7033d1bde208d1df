package org.wander.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.wander.learn.Advice;
import org.wander.learn.Briefing;
import org.wander.learn.Learner;
import org.wander.learn.Teacher;
import org.wander.learn.testing.Thoroughness;
import org.wander.model.InputException;
import org.wander.model.LabelledModel;
import org.wander.sim.Blueprint;
import org.wander.sim.Robot;
import org.wander.sim.SimulatedTeacher;
import org.wander.sim.Simulation;
import org.wander.sim.Streams;
import org.wander.sim.Until;
import org.wander.verify.Verifier;
import org.wander.world.SimulatedWorld;
import org.wander.world.World;
import org.wander.world.copies.Copies;

/** Builds the worlds, robots and simulation that a scenario describes. No program starts before the first tick. */
public final class Assembly {
    private Assembly() {}

    public static Simulation simulation(Scenario scenario) {
        boolean isAlone = scenario.robots().stream().mapToInt(RobotSpec::count).sum() == 1;
        List<Robot> robots = new ArrayList<>();
        for (RobotSpec spec : scenario.robots()) {
            for (String name : spec.names()) {
                try {
                    World world = worldOrCopies(scenario, spec, name);
                    // A thread of its own keeps a world that hangs from holding up the others.
                    boolean needsThread = !isAlone && !(world instanceof SimulatedWorld || world instanceof Copies);
                    robots.add(robot(scenario, spec, name, needsThread ? Copies.of(List.of(world)) : world));
                } catch (InputException e) {
                    throw new InputException("robot '" + name + "': " + e.getMessage(), e);
                }
            }
        }
        return new Simulation(robots);
    }

    /** The world of the robot with this name, in its starting state; the first copy, if it has several. */
    public static World world(Scenario scenario, RobotSpec spec, String name) {
        return copy(scenario, spec, name, 1);
    }

    /** All that the robot with this name acts in. */
    public static World worldOrCopies(Scenario scenario, RobotSpec spec, String name) {
        List<World> copies = IntStream.rangeClosed(
                        1, ownSettings(scenario, spec).find(RobotSpec.COPIES).orElse(1))
                .mapToObj(copy -> copy(scenario, spec, name, copy))
                .toList();
        return copies.size() == 1 ? copies.getFirst() : Copies.of(copies);
    }

    private static World copy(Scenario scenario, RobotSpec spec, String name, int copy) {
        Streams streams = new Streams(scenario.seed(), name);
        boolean isCopied = spec.typed().containsKey(RobotSpec.COPIES.name());
        Settings settings = scenario.settingsOf(isCopied ? spec.world().ofCopy(copy) : spec.world());
        World world = Types.world(spec.world().type()).factory().create(settings, streams.of("world"));
        return Disturbances.apply(world, settings, streams.of("disturbances" + (copy == 1 ? "" : " " + copy)));
    }

    private static Settings ownSettings(Scenario scenario, RobotSpec spec) {
        return new Settings(
                spec.typed(), scenario.options().files(), scenario.options().folder());
    }

    private static Advice advice(Scenario scenario, RobotSpec spec, World world) {
        int copies = world instanceof Copies several ? several.count() : 1;
        return Hints.of(ownSettings(scenario, spec), scenario.settingsOf(spec.world()), world.actions(), copies);
    }

    /** A robot with the spec's learner in the given world. */
    public static Robot robot(Scenario scenario, RobotSpec spec, String name, World world) {
        String worldLabel = spec.world().label(Role.WORLD.settings(spec.world().type()));
        return robot(scenario, spec, name, world, worldLabel);
    }

    /** A robot in a world that need not be of any type, with the scenario's seed, goal and limit. */
    public static Robot robot(Scenario scenario, RobotSpec spec, String name, World world, String worldLabel) {
        Part learner = spec.learner();
        Advice advice = advice(scenario, spec, world);
        if (scenario.until() == Until.EXACT && !(world instanceof SimulatedWorld)) {
            throw new InputException("'until: exact' needs a simulated world, as no other can show that a model is"
                    + " exact; use 'until: converged'");
        }
        LearnerType type = Types.learner(learner.type()).given(advice.costs());
        Blueprint.Labels labels = new Blueprint.Labels(worldLabel, learner.label(type.settings()), type.isAssisted());
        return new Robot(new Blueprint(
                new Streams(scenario.seed(), name),
                world,
                learners(type, scenario.settingsOf(learner), world),
                Backgrounds.of(
                        ownSettings(scenario, spec), world, Disturbances.maskIn(scenario.settingsOf(spec.world()))),
                advice,
                ownSettings(scenario, spec).find(RobotSpec.GOAL).map(typed -> Goals.of(typed, world)),
                labels,
                scenario.until(),
                scenario.maxTicks()));
    }

    /** Tests the world against the model with the scenario's seed and limit. The testing is light unless the spec's learner sets it. */
    public static Verifier verifier(Scenario scenario, RobotSpec spec, LabelledModel model, World world) {
        return new Verifier(
                model,
                world,
                MainLearners.thoroughness(scenario.settingsOf(spec.learner()), Thoroughness.LIGHT),
                advice(scenario, spec, world),
                scenario.maxTicks(),
                new Streams(scenario.seed(), spec.name()).of("tester"));
    }

    private static Function<Briefing, Learner> learners(LearnerType type, Settings settings, World world) {
        if (type.factory() instanceof LearnerType.Unaided unaided) {
            return briefing -> unaided.create(settings, briefing);
        }
        if (!(world instanceof SimulatedWorld simulated)) {
            throw new InputException("the learner '" + type.name() + "' needs a teacher, which only a simulated world"
                    + " can give" + (type.withReset().isPresent() ? ", or else the world's 'reset'" : "") + "; '"
                    + RobotSpec.DEFAULT_LEARNER + "' needs none");
        }
        Teacher teacher = new SimulatedTeacher(simulated);
        return briefing -> ((LearnerType.Assisted) type.factory()).create(settings, briefing, teacher);
    }
}
