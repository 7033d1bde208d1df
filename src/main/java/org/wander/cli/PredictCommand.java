package org.wander.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.wander.model.Model;
import org.wander.model.Simulator;
import org.wander.scenario.Names;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "predict",
        description = {
            "Print what a model says the sensors will read.",
            "Each action gives a line of readings with tabs between them. A value that the model does not know is ?."
        })
final class PredictCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "MODEL", description = ModelArgument.DESCRIPTION)
    private Path path = Path.of("");

    @Parameters(
            index = "1..*",
            paramLabel = "ACTION",
            description = "The actions to take from the model's current state. Put -- before any that start with -.")
    private List<String> actionNames = new ArrayList<>();

    @Option(names = "--from-start", description = ModelArgument.FROM_START)
    private boolean isFromStart;

    @Override
    public Integer call() {
        ModelArgument saved = ModelArgument.readToUse(path, err());
        ModelArgument model = isFromStart ? saved.atStart() : saved;
        Simulator simulator = model.model().simulator();
        int[] reading = new int[model.model().sensorCount()];
        StringBuilder lines = new StringBuilder();
        boolean metUnknown = false;
        for (int action : model.actions(actionNames)) {
            simulator.step(action, reading);
            lines.append(Arrays.stream(reading).mapToObj(model::valueName).collect(joining("\t", "", "\n")));
            metUnknown |= Arrays.stream(reading).anyMatch(value -> value == Model.UNKNOWN);
        }
        out().print(lines);
        out().flush();
        if (metUnknown) {
            err().println("The model does not know the values shown as " + ModelArgument.UNKNOWN_VALUE + ".");
        }
        if (actionNames.isEmpty()) {
            err().println("No actions were given. The model has: "
                    + Names.listed(model.labelled().actions()));
        }
        return ExitCodes.OK;
    }
}
