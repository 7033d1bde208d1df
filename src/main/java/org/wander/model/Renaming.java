package org.wander.model;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Renumbers a model to go with other lists of names. */
public final class Renaming {
    private Renaming() {}

    /**
     * What an action does that the model lacks is unknown, and so is a value that is not listed. The model must have
     * every sensor, unless there is one on each side.
     */
    public static Model of(
            LabelledModel labelled, List<String> actionNames, List<String> sensorNames, List<String> valueNames) {
        int[] actions = numbers(actionNames, labelled.actions());
        int[] sensors = labelled.sensors().size() == 1 ? new int[1] : numbers(sensorNames, labelled.sensors());
        int[] values = numbers(labelled.values(), valueNames);
        IntUnaryOperator renumber = value -> value == UNKNOWN ? UNKNOWN : values[value];
        return switch (labelled.model()) {
            case MealyMachine machine -> ofMachine(machine, actions, sensors, renumber);
            case UpdateGraph graph -> ofGraph(graph, actions, sensors, renumber);
            case ControlledGraph controlled -> controlled.renamed(actions, sensors, renumber);
            case Parts parts -> ofParts(labelled, parts, actionNames, IntList.of(sensors), valueNames, renumber);
        };
    }

    private static UpdateGraph ofGraph(UpdateGraph graph, int[] actions, int[] sensors, IntUnaryOperator renumber) {
        int size = graph.size();
        int[][] sources = new int[actions.length][];
        Arrays.setAll(
                sources, a -> Tables.of(size, c -> actions[a] == UNKNOWN ? UNKNOWN : graph.source(c, actions[a])));
        return new UpdateGraph(
                sources,
                Tables.of(sensors.length, s -> graph.sensorClass(sensors[s])),
                Tables.of(size, c -> renumber.applyAsInt(graph.value(c))));
    }

    private static MealyMachine ofMachine(
            MealyMachine machine, int[] actions, int[] sensors, IntUnaryOperator renumber) {
        int size = machine.size();
        IntUnaryOperator sourceOf = t -> actions[t % actions.length] == UNKNOWN ? UNKNOWN : t / actions.length;
        int[] targets = Tables.of(
                size * actions.length, t -> machine.next(sourceOf.applyAsInt(t), actions[t % actions.length]));
        int[] outputs = Tables.of(targets.length * sensors.length, i -> {
            int t = i / sensors.length;
            return renumber.applyAsInt(
                    machine.output(sourceOf.applyAsInt(t), actions[t % actions.length], sensors[i % sensors.length]));
        });
        return new MealyMachine(actions.length, sensors.length, targets, outputs, machine.current());
    }

    /** An action that the model lacks is one that every part listens to, to an unknown effect. */
    private static Parts ofParts(
            LabelledModel labelled,
            Parts whole,
            List<String> actionNames,
            IntList sensors,
            List<String> valueNames,
            IntUnaryOperator renumber) {
        List<Parts.Part> kept = new ArrayList<>();
        IntList keptParts = new IntArrayList();
        for (int i = 0; i < whole.parts().size(); i++) {
            Parts.Part part = whole.parts().get(i);
            LabelledModel own = labelled.of(part);
            IntList heard = IntArrayList.toList(IntStream.range(0, actionNames.size())
                    .filter(action -> own.actions().contains(actionNames.get(action))
                            || !labelled.actions().contains(actionNames.get(action))));
            IntList read = IntArrayList.toList(IntStream.range(0, sensors.size())
                    .filter(sensor -> part.sensors().contains(sensors.getInt(sensor))));
            if (!heard.isEmpty() && !read.isEmpty()) {
                List<String> sensorNames = read.intStream()
                        .map(sensors::getInt)
                        .mapToObj(labelled.sensors()::get)
                        .toList();
                keptParts.add(i);
                kept.add(new Parts.Part(
                        of(own, heard.intStream().mapToObj(actionNames::get).toList(), sensorNames, valueNames),
                        heard,
                        read));
            }
        }
        List<Guard> guards = new ArrayList<>();
        for (Guard guard : whole.guards()) {
            Parts.Part part = whole.parts().get(guard.at().part());
            int action =
                    actionNames.indexOf(labelled.actions().get(part.actions().getInt(guard.action())));
            if (action >= 0 && keptParts.contains(guard.at().part())) {
                Parts.Part renamed = kept.get(keptParts.indexOf(guard.at().part()));
                IntList reading = IntArrayList.toList(renamed.sensors()
                        .intStream()
                        .map(sensor -> guard.reading().getInt(part.sensors().indexOf(sensors.getInt(sensor))))
                        .map(renumber));
                guards.add(among(
                        keptParts, new Coupling(whole), guard, renamed.actions().indexOf(action), reading));
            }
        }
        int[] held = whole.held();
        return new Parts(
                        actionNames.size(),
                        kept,
                        sensors.intStream()
                                .map(sensor -> renumber.applyAsInt(held[sensor]))
                                .toArray())
                .withGuards(guards);
    }

    /** A part that is left out stays as it is, and so blocks always or never. */
    private static Guard among(IntList kept, Coupling now, Guard guard, int action, IntList reading) {
        Set<Guard.Place> blockers = guard.blockers().stream()
                .filter(place -> kept.contains(place.part()))
                .collect(Collectors.toSet());
        long always = guard.blockers().stream()
                .filter(place -> !blockers.contains(place) && now.stateOf(place.part()) == place.state())
                .count();
        return new Guard(guard.at(), action, reading, blockers, guard.atLeast() - (int) always)
                .renumbered(place -> new Guard.Place(kept.indexOf(place.part()), place.state()));
    }

    private static int[] numbers(List<String> names, List<String> all) {
        Interner<String> numbered = new Interner<>();
        all.forEach(numbered::id);
        return names.stream().mapToInt(numbered::find).toArray();
    }
}
