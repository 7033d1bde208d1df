package org.wander.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.wander.model.Interner;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;

/** Gives a fully known model one more action, which leads to its current state and reads {@code ok}. */
public final class Restart {
    private static final String READING = "ok";

    private Restart() {}

    /** The name must be new. A machine's states keep their numbers. */
    public static LabelledModel addTo(LabelledModel labelled, String name) {
        List<String> actions = new ArrayList<>(labelled.actions());
        actions.add(name);
        Interner<String> values = new Interner<>();
        labelled.values().forEach(values::id);
        int ok = values.id(READING);
        Model model = labelled.model() instanceof UpdateGraph graph
                ? addTo(graph, ok, values.size())
                : addTo((MealyMachine) labelled.model(), ok);
        return new LabelledModel(model, actions, labelled.sensors(), values.items());
    }

    private static MealyMachine addTo(MealyMachine machine, int ok) {
        int restart = machine.actionCount();
        int actionCount = restart + 1;
        int sensorCount = machine.sensorCount();
        int[] targets = new int[machine.size() * actionCount];
        int[] outputs = new int[targets.length * sensorCount];
        for (int transition = 0; transition < targets.length; transition++) {
            int state = transition / actionCount;
            int action = transition % actionCount;
            targets[transition] = action == restart ? machine.current() : machine.next(state, action);
            for (int sensor = 0; sensor < sensorCount; sensor++) {
                outputs[transition * sensorCount + sensor] =
                        action == restart ? ok : machine.output(state, action, sensor);
            }
        }
        return new MealyMachine(actionCount, sensorCount, targets, outputs, machine.current());
    }

    /**
     * Adds a constant class for each value, for the restart to copy from. Each sensor also gets a class of its own,
     * since the one that it read must hold its starting value after a restart, and not {@code ok}.
     */
    private static UpdateGraph addTo(UpdateGraph graph, int ok, int valueCount) {
        int firstSensed = graph.size();
        int firstConstant = firstSensed + graph.sensorCount();
        int[] originals = new int[firstConstant];
        Arrays.setAll(originals, c -> c < firstSensed ? c : graph.sensorClass(c - firstSensed));
        int[] values = new int[firstConstant + valueCount];
        Arrays.setAll(values, c -> c < firstConstant ? graph.value(originals[c]) : c - firstConstant);

        int[][] sources = new int[graph.actionCount() + 1][values.length];
        for (int a = 0; a < graph.actionCount(); a++) {
            int action = a;
            Arrays.setAll(sources[a], c -> c < firstConstant ? graph.source(originals[c], action) : c);
        }
        Arrays.setAll(sources[graph.actionCount()], c -> {
            if (c >= firstSensed && c < firstConstant) {
                return firstConstant + ok;
            }
            return values[c] == Model.UNKNOWN ? Model.UNKNOWN : firstConstant + values[c];
        });
        return new UpdateGraph(
                sources, IntStream.range(firstSensed, firstConstant).toArray(), values);
    }
}
