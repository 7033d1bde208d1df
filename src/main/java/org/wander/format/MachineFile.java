package org.wander.format;

import java.util.List;
import java.util.stream.IntStream;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;

/**
 * What a machine or model file holds.
 *
 * @param model the model, in the file's start state
 * @param stateNames the name of each state of a Mealy machine, by number; empty for an update graph
 * @param warnings what the user should be told about how the file was read, a sentence each
 */
public record MachineFile(LabelledModel model, List<String> stateNames, List<String> warnings) {
    public MachineFile {
        stateNames = List.copyOf(stateNames);
        warnings = List.copyOf(warnings);
    }

    /** A model whose states, if it has any, are named by their numbers. */
    static MachineFile numbered(LabelledModel model) {
        int stateCount = model.model() instanceof MealyMachine machine ? machine.size() : 0;
        return new MachineFile(
                model,
                IntStream.range(0, stateCount).mapToObj(MachineFile::stateName).toList(),
                List.of());
    }

    static String stateName(int state) {
        return "s" + state;
    }
}
