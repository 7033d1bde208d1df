package org.wander;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.wander.cli.Cli;
import org.wander.cli.Main;

/** Compiles the examples of docs/library.md, and runs each in a JVM of its own. */
class LibraryDocsTest {
    private static final String CLASS_PATH = System.getProperty("java.class.path");
    private static final Pattern EXAMPLE =
            Pattern.compile("```java\n([^`]*?public class (\\w+)[^`]*)```\n\n```text\n([^`]*)```");

    @TempDir
    static Path folder;

    record Example(String name, String source, String output) {
        @Override
        public String toString() {
            return name;
        }
    }

    private static String page() throws IOException {
        return Files.readString(Path.of("docs/library.md")).replace("\r\n", "\n");
    }

    static List<Example> examples() throws IOException {
        return EXAMPLE.matcher(page())
                .results()
                .map(match -> new Example(match.group(2), match.group(1), match.group(3)))
                .toList();
    }

    @BeforeAll
    static void compileEveryExample() throws IOException {
        assertThat(examples()).hasSize(page().split("```java", -1).length - 1);
        List<String> arguments =
                new ArrayList<>(List.of("-proc:none", "-cp", CLASS_PATH, "-d", path("classes"), "docs/Dials.java"));
        for (Example example : examples()) {
            Path source = Files.writeString(folder.resolve(example.name() + ".java"), example.source());
            arguments.add(source.toString());
        }
        runTool("javac", arguments.toArray(String[]::new));
    }

    @Test
    void theFirstExampleIsUnderTwentyLines() throws IOException {
        assertThat(examples().getFirst().source().lines()).hasSizeLessThan(20);
    }

    @ParameterizedTest
    @MethodSource("examples")
    void printsWhatThePageSays(Example example) throws Exception {
        assertThat(java("classes", 0, example.name())).isEqualToNormalizingNewlines(example.output());
    }

    @Test
    void aScenarioUsesTheWorldAndLearnerOfAPluginJar() throws Exception {
        Path services = Files.createDirectories(folder.resolve("resources/META-INF/services"));
        Files.writeString(services.resolve("org.wander.scenario.Plugin"), "Dials\n");
        runTool("jar", "cf", path("dials.jar"), "-C", path("classes"), ".", "-C", path("resources"), ".");
        Files.writeString(folder.resolve("dials.yaml"), """
                max-ticks: 2000
                robots:
                  - {name: new-world, world: {type: dial, size: 4}}
                  - {name: new-learner, world: little-prince, learner: parrot}
                """);

        String table = java("dials.jar", 3, Main.class.getName(), "run", "dials.yaml", "--out", "results");

        assertThat(table).containsPattern("new-world .*converged").containsPattern("new-learner .*parrot .*max-ticks");
        WorldModel dial = WorldModel.load(folder.resolve("results/new-world/model.json"));
        assertThat(dial.after(dial.plan("click").orElseThrow()).predict("left", "left", "left", "left"))
                .hasToString("[quiet, quiet, quiet, click]");
        assertThat(java("dials.jar", 0, Main.class.getName(), "schema")).contains("Positions of the dial", "parrot");
    }

    private static String java(String library, int exit, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(Cli.javaCommand(Main.class));
        command.set(command.indexOf(CLASS_PATH), CLASS_PATH + File.pathSeparator + library);
        command.remove(Main.class.getName());
        command.addAll(List.of(arguments));
        Cli.Outcome outcome = Cli.finish(command, folder);
        assertThat(outcome.exit()).as(outcome.out()).isEqualTo(exit);
        return outcome.out();
    }

    private static void runTool(String name, String... arguments) {
        StringWriter messages = new StringWriter();
        PrintWriter out = new PrintWriter(messages, true);
        int exit = ToolProvider.findFirst(name).orElseThrow().run(out, out, arguments);
        assertThat(exit).as(messages.toString()).isZero();
    }

    private static String path(String name) {
        return folder.resolve(name).toString();
    }
}
