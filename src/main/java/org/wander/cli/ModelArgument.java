package org.wander.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.wander.format.MachineFile;
import org.wander.format.MachineFiles;
import org.wander.model.InputException;
import org.wander.model.LabelledModel;
import org.wander.model.Model;
import org.wander.model.StateSets;
import org.wander.scenario.Names;

/** A model named on the command line, and the words in which commands speak of it. */
record ModelArgument(String name, LabelledModel labelled) {
    static final String DESCRIPTION = "A model.json, DOT or KISS2 file.";
    static final String FROM_START = "Begin in the state that the model's reset leads to.";
    static final String UNKNOWN_VALUE = "?";

    /** Reads the file, and passes on any warnings about it. */
    static ModelArgument read(Path path, PrintWriter err) {
        MachineFile file = MachineFiles.read(path);
        file.warnings().forEach(err::println);
        return new ModelArgument(path.toString(), file.model());
    }

    /** The same, but predicting only what every state that it could be in agrees on. */
    static ModelArgument readToUse(Path path, PrintWriter err) {
        ModelArgument model = read(path, err);
        return new ModelArgument(model.name(), StateSets.resolve(model.labelled()));
    }

    ModelArgument atStart() {
        try {
            return new ModelArgument(name, labelled.atStart());
        } catch (InputException e) {
            throw new InputException(name + ": " + e.getMessage(), e);
        }
    }

    Model model() {
        return labelled.model();
    }

    /** The numbers of the named actions. A name that the model lacks is refused, with the nearest that it has. */
    int[] actions(List<String> names) {
        return names.stream().mapToInt(this::action).toArray();
    }

    List<String> actionNames(int[] actions) {
        return Arrays.stream(actions).mapToObj(labelled.actions()::get).toList();
    }

    /** A value as text that keeps to its line, and to its column if there are several sensors. */
    String valueName(int value) {
        if (value == Model.UNKNOWN) {
            return UNKNOWN_VALUE;
        }
        String text = labelled.values().get(value).replace("\n", "\\n").replace("\r", "\\r");
        return model().sensorCount() > 1 ? text.replace("\t", "\\t") : text;
    }

    private int action(String action) {
        int number = labelled.actions().indexOf(action);
        if (number < 0) {
            throw Names.unknown("action", action, labelled.actions());
        }
        return number;
    }
}
