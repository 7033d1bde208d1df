package org.wander.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.wander.model.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code wander} command. */
@Command(
        name = "wander",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        description = "Robots that learn unknown finite-state worlds in one continuous experiment, with no reset.",
        sortOptions = false)
public final class Main {
    private static final List<Map.Entry<String, Supplier<Object>>> COMMANDS = List.of(
            Map.entry("run", RunCommand::new),
            Map.entry("resume", ResumeCommand::new),
            Map.entry("learn", LearnCommand::new),
            Map.entry("sweep", SweepCommand::new),
            Map.entry("watch", WatchCommand::new),
            Map.entry("record", RecordCommand::new),
            Map.entry("predict", PredictCommand::new),
            Map.entry("plan", PlanCommand::new),
            Map.entry("diff", DiffCommand::new),
            Map.entry("verify", VerifyCommand::create),
            Map.entry("chart", ChartCommand::new),
            Map.entry("check-world", CheckWorldCommand::create),
            Map.entry("analyze", AnalyzeCommand::new),
            Map.entry("thesis-table", ThesisTableCommand::new),
            Map.entry("list", ListCommand::new),
            Map.entry("schema", SchemaCommand::new),
            Map.entry("completion", CompletionCommand::new));

    private Main() {}

    public static void main(String[] arguments) {
        PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, UTF_8), true);
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true);
        if (arguments.length == 0 || !arguments[0].equals("watch")) {
            System.setProperty("java.awt.headless", "true");
        }
        int exitCode = execute(out, err, arguments);
        // With no message, since the usual cause is a reader such as head that has seen enough.
        System.exit(exitCode == ExitCodes.OK && System.out.checkError() ? ExitCodes.FAILED : exitCode);
    }

    /** Runs a command as the program would, and gives its exit code. */
    public static int execute(PrintWriter out, PrintWriter err, String... arguments) {
        try {
            List<String> words = Shorthands.expandHelp(List.of(arguments));
            CommandLine line = commandLine(words.getFirst());
            CommandLine chosen = line.getSubcommands().getOrDefault(words.getFirst(), line);
            return line.setCaseInsensitiveEnumValuesAllowed(true)
                    .registerConverter(Path.class, Main::path)
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setParameterExceptionHandler((problem, _) -> Problems.badArguments(problem))
                    .setExecutionExceptionHandler((problem, command, parsed) -> Problems.report(problem, err))
                    .execute(Shorthands.expandSettings(chosen.getCommandSpec(), words)
                            .toArray(String[]::new));
        } catch (InputException | OutOfMemoryError problem) {
            return Problems.report(problem, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** An empty path, as from a shell variable that is not set, would stand for the working directory. */
    private static Path path(String typed) {
        if (typed.isEmpty()) {
            throw new CommandLine.TypeConversionException("the path is empty");
        }
        return Path.of(typed);
    }

    /** The command line with just the wanted command, which starts faster, or with all if there is no such command. */
    static CommandLine commandLine(String wanted) {
        CommandLine line = new CommandLine(new Main());
        boolean known = COMMANDS.stream().anyMatch(command -> command.getKey().equals(wanted));
        for (Map.Entry<String, Supplier<Object>> command : COMMANDS) {
            if (!known || command.getKey().equals(wanted)) {
                line.addSubcommand(command.getKey(), command.getValue().get());
            }
        }
        line.getCommandSpec()
                .usageMessage()
                .footer("", "Try: wander run --world rubiks-cube", "Each command has its own --help.");
        return line;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"wander " + Objects.requireNonNullElse(version, "(unpackaged)")};
        }
    }
}
