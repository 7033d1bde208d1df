package org.wander.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wander.scenario.Assembly;
import org.wander.scenario.RobotSpec;
import org.wander.scenario.Scenario;
import org.wander.store.AtomicFiles;
import org.wander.verify.Verification;
import org.wander.world.World;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = {
            "Test a world against a model, and print short sequences that fail.",
            "The world may be in any state. --testing light or deep sets how far the tests go."
        },
        exitCodeListHeading = "Exit codes:%n",
        exitCodeList = {
            "0:The world passed.",
            "1:It differs from the model.",
            "2:Bad arguments or file.",
            "3:No difference was found, but the tests did not finish."
        })
final class VerifyCommand extends BaseCommand {
    @Parameters(index = "0", paramLabel = "MODEL", description = ModelArgument.DESCRIPTION)
    private Path modelPath = Path.of("");

    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write a JUnit XML report.")
    private @Nullable Path junit;

    /** The command without the options that only a run has. */
    static CommandLine create() {
        return ScenarioOptions.without(
                new VerifyCommand(), "--learner", "--until", "--max-seconds", "--checkpoint-seconds");
    }

    @Override
    public Integer call() throws IOException {
        ModelArgument model = ModelArgument.read(modelPath, err());
        Scenario scenario = options.scenario();
        Map<String, Verification> results = new LinkedHashMap<>();
        for (RobotSpec spec : scenario.robots()) {
            try (World world = Assembly.world(scenario, spec, spec.names().getFirst())) {
                Verification result = Assembly.verifier(scenario, spec, model.labelled(), world)
                        .run();
                out().print(spec.name() + ": " + VerifyReport.text(result));
                out().flush();
                results.put(spec.name(), result);
            }
        }
        if (junit != null) {
            Files.createDirectories(junit.toAbsolutePath().resolveSibling(""));
            AtomicFiles.write(junit, VerifyReport.junit(options.title(), results));
        }
        if (results.values().stream().allMatch(Verification::hasPassed)) {
            return ExitCodes.OK;
        }
        return results.values().stream().allMatch(result -> result.failures().isEmpty())
                ? ExitCodes.UNDECIDED
                : ExitCodes.NO;
    }
}
