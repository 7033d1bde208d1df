package org.wander.cli;

import org.wander.scenario.ScenarioSchema;
import picocli.CommandLine.Command;

@Command(
        name = "schema",
        description = {"Print a JSON Schema of scenario files, for editors.", "It covers the types of any plugins too."
        },
        footer = {"", "Save it, and start a scenario with:", "  # yaml-language-server: $schema=scenario.schema.json"})
final class SchemaCommand extends BaseCommand {
    @Override
    public Integer call() {
        out().print(ScenarioSchema.json());
        return ExitCodes.OK;
    }
}
