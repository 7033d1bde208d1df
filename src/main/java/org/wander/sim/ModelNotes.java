package org.wander.sim;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.wander.learn.Stage;
import org.wander.learn.Trap;
import org.wander.learn.mind.Mind;
import org.wander.learn.testing.Tester;
import org.wander.model.Costs;
import org.wander.model.IdleActions;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Parts;
import org.wander.model.Resemblance;
import org.wander.model.Structure;
import org.wander.text.Words;
import org.wander.world.World;

/** What the user should know of a model that has passed its tests, in the world's own names. */
final class ModelNotes {
    private static final int MAX_NAMES = 20;
    private static final String REMEDY = "Add an action that leads back to the start, such as one that reconnects or"
            + " switches the device off and on (for a machine file, set restart-action), or leave that action out.";

    private ModelNotes() {}

    static List<String> of(Mind mind, long ticks, World world) {
        Optional<Trap> trap = mind.trap();
        Stream<Optional<String>> notes = switch (mind.stage()) {
            case LEARNING, STUCK -> Stream.empty();
            case TRAPPED -> Stream.of(trap.map(found -> ofTrap(found, ticks, world.actions())));
            case CONVERGED ->
                Stream.of(
                        // A later episode begins with the ticks that its earlier model failed on.
                        trap.filter(_ -> mind.episode() == 0).map(found -> ofTransient(found, ticks)),
                        ofStructure(mind.model(), world.sensors()),
                        ofIdleActions(mind.model(), world.actions()));
        };
        return notes.flatMap(Optional::stream).toList();
    }

    /** Whether a model that has passed its tests shows that the reset leads to more than one state. */
    static boolean refutesReset(Mind mind, Costs costs) {
        return costs.hasReset()
                && (mind.stage() == Stage.CONVERGED || mind.stage() == Stage.TRAPPED)
                && !Resemblance.resets(mind.model(), costs.reset());
    }

    static Optional<String> ofReset(Mind mind, Costs costs, List<String> actions) {
        return refutesReset(mind, costs)
                ? Optional.of(Words.quoted(actions.get(costs.reset()))
                        + " is not a reset: where it leads depends on what came before. The model has it as an ordinary"
                        + " action, and has no start state.")
                : Optional.empty();
    }

    private static String ofTrap(Trap trap, long ticks, List<String> actions) {
        if (trap.action() == Model.UNKNOWN) {
            return "The answer never varied in " + Words.count(trap.ticksSince(), "tick") + ", whatever the action."
                    + " Check that the device is on and connected, and that it knows these actions.";
        }
        return "The robot has been trapped since tick " + Words.number(ticks - trap.ticksSince()) + ", when it took "
                + Words.quoted(actions.get(trap.action())) + ": no action has brought back what it saw until then,"
                + " which its model keeps. " + REMEDY;
    }

    private static String ofTransient(Trap trap, long ticks) {
        return "The model does not account for all that was read up to tick " + Words.number(ticks - trap.ticksSince())
                + ", as with a start-up transient. The same actions, taken again, read as it predicts.";
    }

    private static Optional<String> ofStructure(Model model, List<String> sensors) {
        List<String> wild = model instanceof Parts parts
                ? parts.wildSensors()
                        .intStream()
                        .mapToObj(sensors::get)
                        .map(Words::quoted)
                        .toList()
                : List.of();
        return Optional.of(model)
                .filter(Structure::isIn)
                .map(structured -> "The model is " + Structure.describe(structured.minimal()) + "."
                        + (wild.isEmpty()
                                ? ""
                                : " Nothing was found to predict " + Words.series(wild)
                                        + ", which it leaves unknown."));
    }

    /** Names the actions that never did anything, if there are any. */
    private static Optional<String> ofIdleActions(Model model, List<String> actions) {
        if (!(Tester.asTested(model) instanceof MealyMachine machine) || !machine.isComplete()) {
            return Optional.empty();
        }
        List<String> names = IdleActions.of(machine)
                .intStream()
                .mapToObj(action -> Words.quoted(actions.get(action)))
                .toList();
        String more = names.size() > MAX_NAMES ? " and " + Words.number(names.size() - MAX_NAMES) + " more" : "";
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "These actions never did anything of their own: "
                                + String.join(", ", names.subList(0, Math.min(MAX_NAMES, names.size()))) + more
                                + ". If they should, some part of the world has not been found, such as one behind a handshake.");
    }
}
