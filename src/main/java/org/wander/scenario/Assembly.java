package org.wander.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.wander.learn.Briefing;
import org.wander.learn.Learner;
import org.wander.learn.Teacher;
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

/** Builds the worlds, robots and simulation that a scenario describes. No program starts before the first tick. */
public final class Assembly {
    private Assembly() {}

    public static Simulation simulation(Scenario scenario) {
        List<Robot> robots = new ArrayList<>();
        for (RobotSpec spec : scenario.robots()) {
            for (String name : spec.names()) {
                try {
                    robots.add(robot(scenario, spec, name, world(scenario, spec, name)));
                } catch (InputException e) {
                    throw new InputException("robot '" + name + "': " + e.getMessage(), e);
                }
            }
        }
        return new Simulation(robots);
    }

    /** The world of the robot with this name, in its starting state. */
    public static World world(Scenario scenario, RobotSpec spec, String name) {
        Streams streams = new Streams(scenario.seed(), name);
        Settings settings = scenario.settingsOf(spec.world());
        World world = Types.world(spec.world().type()).factory().create(settings, streams.of("world"));
        return Disturbances.apply(world, settings, streams.of("disturbances"));
    }

    /** A robot with the spec's learner in the given world. */
    public static Robot robot(Scenario scenario, RobotSpec spec, String name, World world) {
        String worldLabel = spec.world().label(Role.WORLD.settings(spec.world().type()));
        return robot(scenario, spec, name, world, worldLabel);
    }

    /** A robot in a world that need not be of any type, with the scenario's seed, goal and limit. */
    public static Robot robot(Scenario scenario, RobotSpec spec, String name, World world, String worldLabel) {
        Part learner = spec.learner();
        Settings own = new Settings(
                spec.typed(), scenario.options().files(), scenario.options().folder());
        if (scenario.until() == Until.EXACT && !(world instanceof SimulatedWorld)) {
            throw new InputException("'until: exact' needs a simulated world, as no other can show that a model is"
                    + " exact; use 'until: converged'");
        }
        LearnerType type = Types.learner(learner.type());
        Blueprint.Labels labels = new Blueprint.Labels(worldLabel, learner.label(type.settings()), type.isAssisted());
        return new Robot(new Blueprint(
                new Streams(scenario.seed(), name),
                world,
                learners(type, scenario.settingsOf(learner), world),
                Backgrounds.of(own, world, Disturbances.maskIn(scenario.settingsOf(spec.world()))),
                labels,
                scenario.until(),
                scenario.maxTicks()));
    }

    /** Tests the world against the model as thoroughly as the spec's learner would, with the scenario's seed and limit. */
    public static Verifier verifier(Scenario scenario, RobotSpec spec, LabelledModel model, World world) {
        return new Verifier(
                model,
                world,
                MainLearners.thoroughness(scenario.settingsOf(spec.learner())),
                scenario.maxTicks(),
                new Streams(scenario.seed(), spec.name()).of("tester"));
    }

    private static Function<Briefing, Learner> learners(LearnerType type, Settings settings, World world) {
        if (type.factory() instanceof LearnerType.Unaided unaided) {
            return briefing -> unaided.create(settings, briefing);
        }
        if (!(world instanceof SimulatedWorld simulated)) {
            throw new InputException("the learner '" + type.name() + "' needs a teacher, which only a simulated world"
                    + " can give; '" + RobotSpec.DEFAULT_LEARNER + "' needs none");
        }
        Teacher teacher = new SimulatedTeacher(simulated);
        return briefing -> ((LearnerType.Assisted) type.factory()).create(settings, briefing, teacher);
    }
}
