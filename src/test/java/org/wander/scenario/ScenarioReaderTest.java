package org.wander.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.model.InputException;
import org.wander.sim.Until;

class ScenarioReaderTest {
    private static final String CLEAN = """
            seed: 10
            max-ticks: 1000000
            until: exact
            robots:
              - name: bits
                world: {type: register, size: 8}
                learner: {type: auto}
            """;

    private static Scenario read(String text) {
        return ScenarioReader.read("s.yaml", text, Path.of("scenarios"), Map.of());
    }

    @Test
    void readsEverySetting() {
        Scenario scenario = read(CLEAN);

        assertThat(scenario.seed()).isEqualTo(10);
        assertThat(scenario.maxTicks()).isEqualTo(1_000_000);
        assertThat(scenario.until()).isEqualTo(Until.EXACT);
        assertThat(scenario.checkpointSeconds()).isEqualTo(60);
        assertThat(scenario.robots())
                .containsExactly(
                        new RobotSpec("bits", 1, new Part("register", Map.of("size", List.of("8"))), Part.of("auto")));
    }

    static Stream<String> asPeopleTypeIt() {
        return Stream.of(
                CLEAN.replace("\n", "\r\n"),
                "\uFEFF" + CLEAN,
                "---\n" + CLEAN.replace("\n", "  \n\n"),
                CLEAN.replace("max-ticks", "Max_Ticks").replace("register", "Register"),
                CLEAN.replace("exact", "EXACT").replace("type", "Type"),
                CLEAN.replace("1000000", "1e6"),
                CLEAN.replace("1000000", "1,000,000"),
                CLEAN.replace("1000000", "1_000_000"),
                CLEAN.replace("seed: 10", "seed: 010"),
                CLEAN.replace("{type: auto}", "auto"),
                """
                {
                \t"seed": 10, "maxTicks": 1000000, "until": "exact",
                \t"robots": [{"name": "bits", "world": {"type": "register", "size": 8}}]
                }
                """);
    }

    @ParameterizedTest
    @MethodSource("asPeopleTypeIt")
    void untidyFilesMeanTheSame(String text) {
        Scenario scenario = read(text);

        assertThat(scenario.robots()).isEqualTo(read(CLEAN).robots());
        assertThat(List.of(scenario.seed(), scenario.maxTicks(), scenario.until()))
                .containsExactly(10L, 1_000_000L, Until.EXACT);
    }

    @Test
    void namesStayAsTypedAndSurviveBeingStored() {
        Scenario scenario = read("""
                robots:
                  - name: "a: <b> & 'c' #é"
                    world: {type: process, command: [run, "", "x\\ty"], actions: [no, on, 010, 1.50, null, ~]}
                """);
        RobotSpec stored = PackedScenario.of(scenario).unpack().robots().getFirst();

        assertThat(stored.name()).isEqualTo("a: <b> & 'c' #é");
        assertThat(stored.world().typed().get("actions")).containsExactly("no", "on", "010", "1.50", "null", "~");
        assertThat(stored.world().typed().get("command")).containsExactly("run", "", "x\ty");
    }

    @Test
    void robotsGetDistinctNamesByDefault() {
        Scenario scenario = read("robots: [{world: grid}, {world: grid}, {world: register, count: 2}]");

        assertThat(scenario.robots().stream().flatMap(robot -> robot.names().stream()))
                .containsExactly("grid", "grid-2", "register-1", "register-2");
    }

    @Test
    void robotsMayShareSettingsThroughAnchors() {
        Scenario scenario = read("robots: [{world: &w {type: grid, size: 3}}, {world: {<<: *w, noise: 0.1}}]");

        assertThat(scenario.robots().get(1).world().typed())
                .isEqualTo(Map.of("size", List.of("3"), "noise", List.of("0.1")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            max-ticks       | max-tiks          | s.yaml:2: unknown key 'max-tiks'; did you mean 'max-ticks'?
            size            | sise              | s.yaml:6: unknown key 'sise'; did you mean 'size'?
            register        | cube              | s.yaml:6: unknown world type 'cube'; did you mean 'rubiks-cube'?
            size: 8         | size: 0           | s.yaml:6: 'size' must be a whole number from 1 to
            size: 8         | size: [8, 9]      | s.yaml:6: 'size' must be a single value, not a list
            size: 8         | size: 8, Size: 9  | s.yaml:6: 'size' is given twice
            seed: 10        | seed:             | s.yaml:1: 'seed' has no value
            1000000         | 1e999999999       | s.yaml:2: 'max-ticks' must be a whole number, 1 or more
            1000000         | 1.000             | s.yaml:2: 'max-ticks' must be a whole number, 1 or more
            name: bits      | name: ../bits     | s.yaml:5: a robot's name becomes a folder
            name: bits      | name: Curve.csv   | s.yaml:5: 'Curve.csv' is one of a run's own files
            type: register, | ""                | s.yaml:6: this world needs a 'type'
            size: 8}        | size: 8           | s.yaml:7: not valid YAML
            register, size: 8 | process, actions: [a]          | s.yaml:6: 'command' is missing
            register, size: 8 | process, command: python3 x.py | s.yaml:6: 'command' must be a list
            register, size: 8 | file, path: none.dot           | none.dot: there is no such file
            """)
    void aMistakeIsNamedWithItsLine(String right, String wrong, String message) {
        assertThatThrownBy(() -> read(CLEAN.replace(right, wrong)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "robots: []",
                "robots: &a [*a]",
                "robots: [{name: a, world: grid}, {name: A, world: grid}]",
                "robots: [{world: grid, count: 100000}, {world: register}]",
                "robots: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]"
            })
    void nonsenseIsRefused(String text) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(InputException.class).hasMessageStartingWith("s.yaml");
    }

    @Test
    void aStoredScenarioNeedsNoFiles(@TempDir Path folder) throws IOException {
        Path machine = Files.writeString(folder.resolve("m.dot"), "digraph { a -> a [label=\"go/ok\"] }");
        Path file = Files.writeString(folder.resolve("s.yaml"), "robots: [{world: {type: file, path: m.dot}}]");
        PackedScenario packed = PackedScenario.of(ScenarioReader.read(file));
        Files.delete(machine);

        assertThat(Assembly.simulation(packed.unpack())
                        .robots()
                        .getFirst()
                        .world()
                        .actions())
                .containsExactly("go");
    }

    @Test
    void mutatedFilesGiveAScenarioOrOneError() {
        Random random = new Random(1);
        String pieces = "{}[]:,-&*!|>'\"#%\n\t ?09e<";
        int refused = 0;
        for (int i = 0; i < 3000; i++) {
            StringBuilder text = new StringBuilder(CLEAN + "sweep: {seeds: 2, size: [4, 8]}\n");
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(3), "" + pieces.charAt(random.nextInt(pieces.length())));
            }
            try {
                Scenario scenario = read(text.toString());
                assertThat(PackedScenario.of(scenario).unpack().seed()).isEqualTo(scenario.seed());
            } catch (InputException e) {
                assertThat(e).hasMessageStartingWith("s.yaml");
                refused++;
            }
        }
        assertThat(refused).isBetween(1000, 2999);
    }

    static Stream<Path> shippedScenarios() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("scenarios"))) {
            return files.filter(file -> file.toString().endsWith(".yaml")).toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("shippedScenarios")
    void everyShippedScenarioCanBeBuilt(Path file) {
        assertThat(Assembly.simulation(ScenarioReader.read(file)).robots()).isNotEmpty();
    }
}
