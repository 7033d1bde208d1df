package org.wander;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.wander.format.DotWriter;
import org.wander.format.MachineFile;
import org.wander.format.MachineFiles;
import org.wander.format.ModelJson;
import org.wander.model.CommonGround;
import org.wander.model.Differences;
import org.wander.model.InputException;
import org.wander.model.LabelledModel;
import org.wander.model.Model;
import org.wander.model.Plan;
import org.wander.model.SearchLimitException;
import org.wander.model.Simulator;
import org.wander.model.StateSets;
import org.wander.scenario.Names;
import org.wander.store.AtomicFiles;

/**
 * A model of a world in one of its states, used by names. It is immutable, so threads may share it. An action or sensor
 * that it does not have is an {@link InputException} that suggests the nearest.
 */
public final class WorldModel {
    private final LabelledModel labelled;
    /** The same, but predicting only what every state that it could be in agrees on. */
    private final Model predictor;

    WorldModel(LabelledModel labelled) {
        this.labelled = labelled;
        predictor = StateSets.resolve(labelled).model();
    }

    /**
     * Reads a model.json, DOT or KISS2 file. Any guess that the file needed, such as its start state, is logged as a
     * warning through {@link System.Logger}.
     *
     * @throws InputException if the file cannot be read or is not a model; the message names the place and the cause
     */
    public static WorldModel load(Path file) {
        MachineFile read = MachineFiles.read(file);
        for (String warning : read.warnings()) {
            System.getLogger(WorldModel.class.getName()).log(System.Logger.Level.WARNING, warning);
        }
        return new WorldModel(read.model());
    }

    /** Writes the model in the model.json format, replacing the file in one step. */
    public void save(Path file) throws IOException {
        AtomicFiles.write(file, ModelJson.write(labelled));
    }

    /** The model as a Graphviz graph. */
    public String toDot() {
        return DotWriter.write(labelled);
    }

    public List<String> actions() {
        return labelled.actions();
    }

    public List<String> sensors() {
        return labelled.sensors();
    }

    /** The update graph or Mealy machine itself, with the names of its numbers. */
    public LabelledModel labelled() {
        return labelled;
    }

    /** What the sensors read after each of the actions, taken in turn from this state. */
    public List<Reading> predict(String... actions) {
        return predict(List.of(actions));
    }

    /** What the sensors read after each of the actions, taken in turn from this state. */
    public List<Reading> predict(List<String> actions) {
        Simulator simulator = predictor.simulator();
        int[] values = new int[sensors().size()];
        List<Reading> readings = new ArrayList<>();
        for (int action : numbered(actions)) {
            simulator.step(action, values);
            readings.add(named(values));
        }
        return List.copyOf(readings);
    }

    /** This model in the state that the actions lead to. */
    public WorldModel after(String... actions) {
        return after(List.of(actions));
    }

    /** This model in the state that the actions lead to. */
    public WorldModel after(List<String> actions) {
        return new WorldModel(labelled.with(predictor.after(numbered(actions))));
    }

    /** This model in the state that its reset leads to. One that was learned with no reset has no such state. */
    public WorldModel atStart() {
        return new WorldModel(labelled.with(predictor).atStart());
    }

    /**
     * Every distinct way in which another model contradicts this one, nearest first, on the actions and sensors that both
     * have. Each starts from its own state. Of models with too many states to list, it gives only the nearest.
     */
    public List<ModelDifference> differences(WorldModel other) {
        CommonGround both = CommonGround.of(labelled.with(predictor), other.labelled.with(other.predictor));
        WorldModel first = new WorldModel(both.first());
        WorldModel second = new WorldModel(both.second());
        return Differences.orNearest(first.predictor, second.predictor).stream()
                .map(found -> new ModelDifference(
                        found.actions()
                                .intStream()
                                .mapToObj(first.actions()::get)
                                .toList(),
                        first.named(first.predictor.lastReading(found.actions().toIntArray())),
                        second.named(
                                second.predictor.lastReading(found.actions().toIntArray())),
                        found.isWording()))
                .toList();
    }

    /** As {@link #plan(Map)}, for a model with one sensor. */
    public Optional<List<String>> plan(String value) {
        return plan(Map.of(Reading.onlySensor(sensors()), value));
    }

    /**
     * The shortest or cheapest actions from this state after which the sensors read the given values, or nothing if the model knows
     * of none. An update graph knows the present reading, so its plan is an empty list if that already fits.
     *
     * @param goal values by sensor; the other sensors may read anything
     * @throws SearchLimitException if an update graph has too many combinations to search
     */
    public Optional<List<String>> plan(Map<String, String> goal) {
        int[] wanted = new int[sensors().size()];
        Arrays.fill(wanted, Plan.ANY);
        goal.forEach((sensor, value) -> wanted[indexOf("sensor", sensor, sensors())] = valueNumber(value));
        return Plan.toReach(predictor, wanted, labelled.costs())
                .actions()
                .map(found -> Arrays.stream(found).mapToObj(actions()::get).toList());
    }

    private int[] numbered(List<String> actions) {
        return actions.stream()
                .mapToInt(action -> indexOf("action", action, actions()))
                .toArray();
    }

    /** A value that the model has never met gets a number that no sensor reads. */
    private int valueNumber(String value) {
        int number = labelled.values().indexOf(value);
        return number < 0 ? labelled.values().size() : number;
    }

    private Reading named(int[] values) {
        Map<String, String> known = new HashMap<>();
        for (int sensor = 0; sensor < values.length; sensor++) {
            if (values[sensor] != Model.UNKNOWN) {
                known.put(sensors().get(sensor), labelled.values().get(values[sensor]));
            }
        }
        return new Reading(sensors(), known);
    }

    private static int indexOf(String kind, String name, List<String> names) {
        int index = names.indexOf(name);
        if (index < 0) {
            throw Names.unknown(kind, name, names);
        }
        return index;
    }
}
