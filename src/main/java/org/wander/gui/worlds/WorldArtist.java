package org.wander.gui.worlds;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.wander.gui.draw.Drawable;
import org.wander.gui.draw.Drawing;
import org.wander.gui.draw.ModelArtist;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;
import org.wander.sim.Robot;
import org.wander.world.CarRadio;
import org.wander.world.EndlessRegister;
import org.wander.world.FileWorld;
import org.wander.world.Grid;
import org.wander.world.LittlePrince;
import org.wander.world.RandomPermutation;
import org.wander.world.Register;
import org.wander.world.RubiksCube;
import org.wander.world.SimulatedWorld;
import org.wander.world.SwitchedRadio;
import org.wander.world.WalledRoom;
import org.wander.world.World;
import org.wander.world.disturbed.DisturbedWorld;
import org.wander.world.locks.ColumnLock;
import org.wander.world.locks.CombinationLock;
import org.wander.world.map.MapWorld;
import org.wander.world.map.Scene;

/** Chooses the picture of a robot's world: its own, a built-in one, its graph, or failing all those a closed box. */
public final class WorldArtist {
    private final ModelArtist graphs = new ModelArtist();

    /** The world as it is now, without noise, and what the robot believes of it. Call it between ticks. */
    public Drawing drawing(Robot robot) {
        World world = DisturbedWorld.unwrap(robot.world());
        int action = robot.lastAction();
        String actionName = action == Model.UNKNOWN ? "" : world.actions().get(action);
        Model model = robot.model().model();
        return switch (world) {
            case Drawable drawable -> drawable.drawing();
            case RubiksCube cube -> CubeSketch.of(cube, beliefs(model, cube));
            case Grid grid -> new MapSketch(grid.colours(), grid.values(), grid.pose(), false, squares(model, grid));
            case WalledRoom room ->
                new MapSketch(
                        room.colours(),
                        room.values(),
                        room.pose(),
                        true,
                        Belief.ofPlaces(
                                model,
                                (MealyMachine) room.truth(),
                                state -> new Scene.Place(
                                        room.facedIn(state).column(),
                                        room.facedIn(state).row())));
            case MapWorld map ->
                new SceneSketch(
                        map.state(),
                        Belief.ofPlaces(
                                model,
                                (MealyMachine) map.truth(),
                                state -> map.state(state).place()));
            case Register register -> RegisterSketches.of(register, beliefs(model, register));
            case EndlessRegister register -> RegisterSketches.of(register, beliefs(model, register));
            case CarRadio radio -> RadioSketch.of(radio, actionName);
            case SwitchedRadio radio -> RadioSketch.of(radio, actionName);
            case LittlePrince planet -> new PlanetSketch(planet.place(), planet.facesClockwise());
            case ColumnLock lock -> new ColumnLockSketch(lock.labelledTruth(), action);
            case CombinationLock lock -> CombinationLockSketch.of(lock);
            case RandomPermutation cells -> new PermutationSketch(cells.labelledTruth(), action, beliefs(model, cells));
            case FileWorld file -> graphs.drawing(file.labelledTruth(), file.stateNames(), List.of());
            case SimulatedWorld simulated -> graphs.drawing(simulated.labelledTruth());
            default -> DeviceSketch.of(robot);
        };
    }

    private static List<Belief> beliefs(Model model, SimulatedWorld world) {
        return Belief.ofClasses(model, (UpdateGraph) world.truth());
    }

    private static Map<Scene.Place, Belief> squares(Model model, Grid grid) {
        List<Belief> ofClasses = beliefs(model, grid);
        int size = grid.colours().length;
        return IntStream.range(0, size * size)
                .mapToObj(square -> new Scene.Place(square % size, square / size))
                .collect(Collectors.toMap(
                        place -> place, place -> ofClasses.get(grid.classAt(place.column(), place.row()))));
    }
}
