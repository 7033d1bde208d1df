package org.wander.scenario;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.InputException;
import org.wander.text.Words;
import org.wander.world.CarRadio;
import org.wander.world.EndlessRegister;
import org.wander.world.Grid;
import org.wander.world.LittlePrince;
import org.wander.world.RandomPermutation;
import org.wander.world.Register;
import org.wander.world.RubiksCube;
import org.wander.world.SpinningGrid;
import org.wander.world.SwitchedRadio;
import org.wander.world.WalledRoom;
import org.wander.world.World;

/** The worlds of Schapire's thesis, random ones of their kind, and those that its last chapter leaves open. */
public final class ThesisWorlds implements Plugin {
    private static final long MAX_EDGES = 10_000_000;

    private static final Setting<Integer> GRID_SIZE =
            Setting.integer("size", "Squares along each side", 2, 300).orElse("5");
    private static final Setting<Boolean> SPIN =
            Setting.flag("spin", "Adds an action that leaves the robot facing a random way");
    private static final Setting<Integer> ROOM_SIZE =
            Setting.integer("size", "Squares along each wall", 1, 300).orElse("5");
    private static final Setting<Integer> BITS =
            Setting.integer("size", "Bits in the register", 1, 100_000).orElse("32");
    private static final Setting<Integer> CELLS = Setting.integer("size", "Cells that the actions shuffle", 2, 100_000)
            .orElse("20");
    private static final Setting<Integer> ACTIONS =
            Setting.integer("actions", "Number of actions", 1, 1000).orElse("3");
    private static final Setting<Integer> VALUES =
            Setting.integer("values", "Number of different values", 2, 100_000).orElse("4");

    @Override
    public List<WorldType> worlds() {
        return List.of(
                new WorldType(
                        "little-prince",
                        "A planet four steps round, with a rose and a volcano",
                        List.of(),
                        (settings, random) -> new LittlePrince(random)),
                new WorldType(
                        "car-radio",
                        "A radio with three stations and two preset buttons",
                        List.of(),
                        (settings, random) -> new CarRadio(random)),
                new WorldType(
                        "grid",
                        "A torus of coloured squares to walk on and paint",
                        List.of(GRID_SIZE, SPIN),
                        ThesisWorlds::grid),
                new WorldType(
                        "register",
                        "A ring of bits to rotate and flip, with one in view",
                        List.of(BITS),
                        (settings, random) -> new Register(settings.get(BITS), random)),
                new WorldType(
                        "rubiks-cube",
                        "Rubik's Cube, with three tiles in view",
                        List.of(),
                        (settings, random) -> new RubiksCube(random)),
                new WorldType(
                        "random-permutation",
                        "Cells that each action shuffles in a fixed, random way, with one in view",
                        List.of(CELLS, ACTIONS, VALUES),
                        ThesisWorlds::randomPermutation),
                new WorldType(
                        "walled-room",
                        "A room of coloured squares whose walls stop the robot",
                        List.of(ROOM_SIZE),
                        (settings, random) -> new WalledRoom(settings.get(ROOM_SIZE), random)),
                new WorldType(
                        "switched-radio",
                        "The car radio with an on-off switch",
                        List.of(),
                        (settings, random) -> new SwitchedRadio(random)),
                new WorldType(
                        "endless-register",
                        "A register with no end, which no model can match",
                        List.of(),
                        (settings, random) -> new EndlessRegister(random)));
    }

    private static World grid(Settings settings, UniformRandomProvider random) {
        int size = settings.get(GRID_SIZE);
        return settings.get(SPIN) ? new SpinningGrid(size, random) : new Grid(size, random);
    }

    private static World randomPermutation(Settings settings, UniformRandomProvider random) {
        int cells = settings.get(CELLS);
        int actions = settings.get(ACTIONS);
        if ((long) cells * actions > MAX_EDGES) {
            throw new InputException("'size' times 'actions' must be at most " + Words.number(MAX_EDGES));
        }
        return new RandomPermutation(cells, actions, settings.get(VALUES), random);
    }
}
