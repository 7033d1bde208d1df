package org.wander.scenario;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.format.MachineFile;
import org.wander.format.MachineFiles;
import org.wander.model.Comparison;
import org.wander.model.InputException;
import org.wander.model.LabelledModel;
import org.wander.model.Structure;
import org.wander.text.Words;
import org.wander.world.FileWorld;
import org.wander.world.RandomMealyWorld;
import org.wander.world.Restart;
import org.wander.world.World;

/** The worlds that are given as state machines: from a file, or at random. */
public final class MachineWorlds implements Plugin {
    private static final int MAX_SHOWN_ACTIONS = 10;

    private static final Setting<String> PATH = Setting.file("path", "A DOT, KISS2 or model.json file");
    private static final Setting<String> RESTART_ACTION = Setting.text(
                    "restart-action", "Adds an action of this name that leads to the start and reads ok")
            .optional();
    private static final Setting<Integer> SIZE =
            Setting.integer("size", "Number of states", 1, 1_000_000).orElse("100");
    private static final Setting<Integer> ACTIONS =
            Setting.integer("actions", "Number of actions", 1, 1000).orElse("2");
    private static final Setting<Integer> VALUES =
            Setting.integer("values", "Number of different values", 2, 100_000).orElse("2");

    @Override
    public List<WorldType> worlds() {
        return List.of(
                new WorldType(
                        "file",
                        "The machine in a DOT, KISS2 or model.json file",
                        List.of(PATH, RESTART_ACTION),
                        (settings, random) -> file(settings)),
                new WorldType(
                        "random-mealy",
                        "A random, strongly connected Mealy machine",
                        List.of(SIZE, ACTIONS, VALUES),
                        MachineWorlds::randomMealy));
    }

    private static World file(Settings settings) {
        InputFile input = settings.file(PATH);
        MachineFile file = MachineFiles.read(input.name(), input.text());
        requireFullyKnown(input.name(), file.model());
        LabelledModel model = settings.find(RESTART_ACTION)
                .map(name -> withRestart(input.name(), file.model(), name))
                .orElse(file.model());
        return new FileWorld(input.name(), model, file.stateNames(), file.warnings());
    }

    private static void requireFullyKnown(String fileName, LabelledModel model) {
        Comparison.shortestUnknown(model.model()).ifPresent(actions -> {
            String shown = Arrays.stream(actions)
                    .limit(MAX_SHOWN_ACTIONS)
                    .mapToObj(model.actions()::get)
                    .collect(joining(" ", "", actions.length > MAX_SHOWN_ACTIONS ? " ..." : ""));
            throw new InputException(
                    fileName + " is an unfinished model and cannot be a world: it does not know what follows " + shown);
        });
    }

    private static LabelledModel withRestart(String fileName, LabelledModel model, String name) {
        if (Structure.isIn(model.model())) {
            throw new InputException(
                    "'restart-action' cannot be added to " + fileName + ", which has parts or a controller");
        }
        if (name.isBlank()) {
            throw new InputException("'restart-action' must be a name for the new action, such as restart");
        }
        if (model.actions().contains(name)) {
            throw new InputException(
                    "'restart-action' must be a new name, but " + fileName + " already has an action '" + name + "'");
        }
        return Restart.addTo(model, name);
    }

    private static World randomMealy(Settings settings, UniformRandomProvider random) {
        int size = settings.get(SIZE);
        int actions = settings.get(ACTIONS);
        if ((long) size * actions > MachineFiles.MAX_TRANSITIONS) {
            throw new InputException(
                    "'size' times 'actions' must be at most " + Words.number(MachineFiles.MAX_TRANSITIONS));
        }
        return new RandomMealyWorld(size, actions, settings.get(VALUES), random);
    }
}
