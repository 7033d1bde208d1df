package org.wander.cli;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.wander.model.InputException;
import org.wander.scenario.Assembly;
import org.wander.scenario.RobotSpec;
import org.wander.scenario.Role;
import org.wander.scenario.Scenario;
import org.wander.scenario.Setting;
import org.wander.sim.Streams;
import org.wander.world.World;
import org.wander.world.check.WorldCheck;
import org.wander.world.check.WorldCheck.Effort;
import org.wander.world.check.WorldCheck.Finding;
import org.wander.world.check.WorldCheck.Grade;
import org.wander.world.disturbed.DisturbedWorld;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "check-world",
        description = "Try worlds or programs for protocol errors and determinism.",
        footer = {
            "",
            "Each world is started twice and given the same random actions.",
            "",
            "Examples:",
            "  wander check-world scenarios/vending-machine.yaml",
            "  wander check-world --world grid --size 8",
            "",
            "Exit: 0 every world passed; 1 one did not; 2 bad input."
        })
final class CheckWorldCommand extends BaseCommand {
    private static final Effort USUAL_EFFORT = new Effort(2000, Duration.ofSeconds(10));
    private static final Duration NO_HURRY = Duration.ofDays(365);
    private static final Setting<Integer> MOVES = Setting.integer("--moves", "", 1, 1_000_000);
    private static final int GRADE_WIDTH = 9;

    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

    @Option(
            names = "--moves",
            paramLabel = "N",
            description = "Actions for each start (default: 2,000, or as many as 10 s allow).")
    private @Nullable String moves;

    /** The command without the options of a run, since a check has no learner, goal or disturbances. */
    static CommandLine create() {
        return ScenarioOptions.without(
                new CheckWorldCommand(),
                "--learner",
                "--noise",
                "--until",
                "--max-ticks",
                "--max-seconds",
                "--checkpoint-seconds");
    }

    @Override
    public Integer call() {
        Scenario scenario = options.scenario();
        Effort effort = moves == null ? USUAL_EFFORT : new Effort(MOVES.parse(List.of(moves)), NO_HURRY);
        boolean passed = true;
        for (RobotSpec spec : scenario.robots()) {
            try {
                passed &= check(scenario, spec, effort);
            } catch (InputException e) {
                throw new InputException("robot '" + spec.name() + "': " + e.getMessage(), e);
            }
        }
        return passed ? ExitCodes.OK : ExitCodes.FAILED;
    }

    private boolean check(Scenario scenario, RobotSpec spec, Effort effort) {
        String name = spec.names().getFirst();
        Supplier<World> copies = () -> DisturbedWorld.unwrap(Assembly.world(scenario, spec, name));
        out().println(spec.name() + ": "
                + spec.world().label(Role.WORLD.settings(spec.world().type())));
        List<Finding> findings = WorldCheck.run(copies, effort, new Streams(scenario.seed(), name).of("check"));
        for (Finding finding : findings) {
            String grade = "  " + finding.grade().name().toLowerCase(Locale.ROOT);
            out().println(StringUtils.rightPad(grade, GRADE_WIDTH)
                    + finding.text().replace("\n", "\n" + " ".repeat(GRADE_WIDTH)));
        }
        return findings.stream().noneMatch(finding -> finding.grade() == Grade.FAULT);
    }
}
