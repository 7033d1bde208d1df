package org.wander.cli;

import it.unimi.dsi.fastutil.ints.IntList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.wander.model.InputException;
import org.wander.model.Interner;
import org.wander.model.LabelledModel;
import org.wander.model.Plan;
import org.wander.model.SearchLimitException;
import org.wander.run.Shell;
import org.wander.scenario.Names;
import org.wander.scenario.Wish;
import org.wander.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plan",
        description = {
            "Print the shortest or cheapest actions that lead to given readings.",
            "They start from the model's current state, and are printed one to a line."
        },
        exitCodeListHeading = "Exit codes:%n",
        exitCodeList = {
            "0:There is a plan.",
            "1:No actions lead to those readings.",
            "2:Bad arguments or file.",
            "3:It cannot tell: parts of the model are unknown, or the search reached its limit."
        })
final class PlanCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "MODEL", description = ModelArgument.DESCRIPTION)
    private Path path = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "SENSOR=VALUE",
            description = "What the sensors should read together. With one sensor, the value alone will do.")
    private List<String> wishes = new ArrayList<>();

    @Option(names = "--from-start", description = ModelArgument.FROM_START)
    private boolean isFromStart;

    @Override
    public Integer call() {
        ModelArgument saved = ModelArgument.readToUse(path, err());
        ModelArgument model = isFromStart ? saved.atStart() : saved;
        Plan plan;
        try {
            plan = Plan.toReach(
                    model.model(), goal(model.labelled()), model.labelled().costs());
        } catch (SearchLimitException limit) {
            err().println("The search reached its limit: no plan has " + Words.count(limit.depth(), "action")
                    + " or fewer, but a longer one may exist. Try fewer sensors.");
            return ExitCodes.UNDECIDED;
        }
        if (plan.actions().isEmpty()) {
            err().println((plan.metUnknown() ? "No known actions lead to " : "No actions lead to ")
                    + Shell.words(wishes)
                    + (plan.metUnknown() ? ", but parts of the model are unknown." : " from the current state."));
            return plan.metUnknown() ? ExitCodes.UNDECIDED : ExitCodes.NO;
        }
        List<String> actions = model.actionNames(plan.actions().get());
        actions.forEach(out()::println);
        if (!model.labelled().costs().areEven()) {
            err().println("Total cost: "
                    + Words.count(
                            model.labelled()
                                    .costs()
                                    .of(IntList.of(plan.actions().get())),
                            "move") + ".");
        }
        if (actions.isEmpty()) {
            err().println("No action is needed: the sensors already read that.");
        } else if (plan.metUnknown()) {
            err().println("Parts of the model are unknown, so the world may have a shorter way.");
        }
        return ExitCodes.OK;
    }

    private int[] goal(LabelledModel model) {
        Interner<String> values = new Interner<>();
        model.values().forEach(values::id);
        int[] goal = new int[model.sensors().size()];
        Arrays.fill(goal, Plan.ANY);
        for (String text : wishes) {
            Wish wish = Wish.parse(text, model.sensors(), model.values());
            int sensor = model.sensors().indexOf(wish.sensor());
            int value = values.id(wish.value());
            if (goal[sensor] != Plan.ANY && goal[sensor] != value) {
                throw new InputException("sensor '" + wish.sensor() + "' cannot read both '"
                        + values.items().get(goal[sensor]) + "' and '" + wish.value() + "' at once");
            }
            if (value >= model.values().size()) {
                err().println("Note: "
                        + Names.unknown("value", wish.value(), model.values()).getMessage());
            }
            goal[sensor] = value;
        }
        return goal;
    }
}
