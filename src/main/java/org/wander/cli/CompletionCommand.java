package org.wander.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.wander.scenario.LearnerType;
import org.wander.scenario.Scenario;
import org.wander.scenario.Types;
import org.wander.scenario.WorldType;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

@Command(
        name = "completion",
        description = {
            "Print a script for tab completion in bash.",
            "It completes commands, options, and the names of worlds and learners."
        },
        footer = {"", "To use it in this shell:", "  eval \"$(wander completion)\""})
final class CompletionCommand extends BaseCommand {
    @Override
    public Integer call() {
        List<String> worlds = Types.worlds().stream().map(WorldType::name).toList();
        List<String> learners = Types.learners().stream().map(LearnerType::name).toList();
        CommandLine wander = Main.commandLine("");
        for (CommandLine subcommand : wander.getSubcommands().values()) {
            CommandSpec command = subcommand.getCommandSpec();
            // The script keeps each list under its option's label, so the labels must differ.
            amend(command, "--world", option -> option.paramLabel("WORLD").completionCandidates(worlds));
            amend(command, "--learner", option -> option.paramLabel("LEARNER").completionCandidates(learners));
            amend(command, "--until", option -> option.completionCandidates(Scenario.UNTIL.choices()));
            amend(command, "--path", option -> option.type(Path.class));
        }
        out().print(AutoComplete.bash(wander.getCommandName(), wander));
        return ExitCodes.OK;
    }

    /** Replaces the option, if the command has it, with one that says more about its values. */
    private static void amend(CommandSpec command, String name, UnaryOperator<OptionSpec.Builder> change) {
        OptionSpec option = command.findOption(name);
        if (option != null) {
            command.remove(option);
            OptionSpec.Builder plain =
                    OptionSpec.builder(option.names()).type(String.class).paramLabel(option.paramLabel());
            command.addOption(change.apply(plain).build());
        }
    }
}
