package org.wander.cli;

import java.util.List;
import org.wander.scenario.LearnerType;
import org.wander.scenario.RobotSpec;
import org.wander.scenario.Scenario;
import org.wander.scenario.Setting;
import org.wander.scenario.Types;
import org.wander.scenario.WorldType;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;

@Command(name = "list", description = "List the world and learner types, and their settings.")
final class ListCommand extends BaseCommand {
    private static final int NAME_WIDTH = 24;
    private static final int TEXT_WIDTH = 76;
    private static final int INDENT = 2;

    @Override
    public Integer call() {
        Help.TextTable worlds = table();
        for (WorldType type : Types.worlds()) {
            worlds.addRowValues(type.name(), type.summary());
            addSettings(worlds, "  ", type.settings());
        }
        Help.TextTable learners = table();
        for (LearnerType type : Types.learners()) {
            learners.addRowValues(type.name(), type.summary() + (type.isAssisted() ? " (assisted)" : ""));
            addSettings(learners, "  ", type.settings());
        }
        out().println("Worlds\n" + worlds);
        out().println("Settings of any world\n" + addSettings(table(), "", Types.OF_ANY_WORLD));
        out().println("Learners\n" + learners);
        out().println("Settings of a robot\n" + addSettings(table(), "", RobotSpec.SETTINGS));
        out().print("Settings of a scenario\n" + addSettings(table(), "", Scenario.OPTIONS));
        return ExitCodes.OK;
    }

    private static Help.TextTable table() {
        return Help.TextTable.forColumns(
                Help.defaultColorScheme(Help.Ansi.OFF),
                new Help.Column(NAME_WIDTH, INDENT, Help.Column.Overflow.SPAN),
                new Help.Column(TEXT_WIDTH, 0, Help.Column.Overflow.WRAP));
    }

    private static Help.TextTable addSettings(Help.TextTable table, String indent, List<Setting<?>> settings) {
        for (Setting<?> setting : settings) {
            String fallback = setting.defaultText()
                    .map(texts -> "; default " + String.join(", ", texts))
                    .orElse(setting.isRequired() ? "; required" : "");
            table.addRowValues(
                    indent + setting.name() + ":", setting.description() + " (" + setting.expected() + fallback + ")");
        }
        return table;
    }
}
