package org.wander.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.model.InputException;

/** Holds the schema, as an independent validator applies it, to what the reader accepts. */
class ScenarioSchemaTest {
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
    private static final com.networknt.schema.Schema SCHEMA = REGISTRY.getSchema(ScenarioSchema.json());

    @Test
    void theCommittedCopyIsCurrent() throws IOException {
        assertThat(Files.readString(Path.of("docs/scenario.schema.json")).equals(ScenarioSchema.json()))
                .withFailMessage("Refresh it with: ./wander schema > docs/scenario.schema.json")
                .isTrue();
    }

    @Test
    void isAValidSchema() {
        // The validator has this one built in, and fetches nothing.
        SchemaLocation draft = SchemaLocation.of(SpecificationVersion.DRAFT_7.getDialectId());
        assertThat(REGISTRY.getSchema(draft).validate(ScenarioSchema.json(), InputFormat.JSON))
                .isEmpty();
    }

    static List<Path> shipped() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("scenarios"))) {
            return files.filter(file -> file.toString().endsWith(".yaml")).toList();
        }
    }

    @ParameterizedTest
    @MethodSource("shipped")
    void acceptsEveryShippedScenario(Path file) throws IOException {
        assertThat(SCHEMA.validate(Files.readString(file), InputFormat.YAML)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "robots: [{world: register}]",
                "{max-ticks: '5e7', robots: [{world: register}]}",
                "robots: {world: register, learner: homing, count: 3, name: 7}",
                "{max-ticks: '1,000,000', seed: -4, robots: [{world: {type: grid, spin: true, noise: 1e-3}}]}",
                "robots: [{world: {type: process, command: cat, actions: [1, no, go]}}]",
                "{robots: [{world: {type: process, actions: b}}], sweep: {command: [[a], [c]]}}",
                "{robots: [{world: process}], sweep: {command: [[a], [c]], actions: [[b]]}}",
                "{robots: [{world: register}], sweep: {seeds: 3, size: [4, 8], world.noise: 0.1}}",
                "{robots: [{world: register}], sweep: {learner: [auto, homing], world: {size: [4, 8]}}}",
                "{robots: [{world: register}], sweep: {learner.type: homing, max-states: [5, 6]}}",
                "{robots: [{world: {type: process, command: a, actions: b}}], sweep: {command: [[a, b], [c]]}}"
            })
    void acceptsWhatTheReaderDoes(String scenario) {
        assertThat(isRead(scenario)).isTrue();
        assertThat(SCHEMA.validate(scenario, InputFormat.YAML)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "seed: 1",
                "robots: []",
                "robots: [{name: idle}]",
                "robots: [{world: regster}]",
                "robots: [{world: process}]",
                "robots: [{world: {size: 4}}]",
                "robots: [{world: {type: regster}}]",
                "robots: [{world: {type: register, sise: 4}}]",
                "robots: [{world: {type: register, size: big}}]",
                "robots: [{world: {type: register, size: 4.5}}]",
                "robots: [{world: {type: register, size: [4]}}]",
                "robots: [{world: {type: rubiks-cube, size: 4}}]",
                "robots: [{world: {type: grid, spin: perhaps}}]",
                "robots: [{world: {type: process, command: [cat]}}]",
                "robots: [{world: {type: process, command: cat -u, actions: [a]}}]",
                "robots: [{world: {type: process, command: [cat], actions: []}}]",
                "robots: [{world: grid, learner: {type: auto, noise: 0.1}}]",
                "robots: [{world: grid, learner: {type: visible, experiments: wild}}]",
                "robots: [{world: grid, colour: red}]",
                "{robots: [{world: grid}], until: tuesday}",
                "{robots: [{world: grid}], max-tick: 5}",
                "{robots: [{world: grid}], sweep: {seeds: 0}}",
                "{robots: [{world: grid}], sweep: {seed: [1, 2]}}",
                "{robots: [{world: grid}], sweep: {size: []}}",
                "{robots: [{world: grid}], sweep: {noise: [0.1, 2]}}",
                "{robots: [{world: grid}], sweep: {learner: [auto, best]}}",
                "{robots: [{world: grid}], sweep: {world: {sise: [2]}}}"
            })
    void refusesWhatTheReaderDoes(String scenario) {
        assertThat(isRead(scenario)).isFalse();
        assertThat(SCHEMA.validate(scenario, InputFormat.YAML)).isNotEmpty();
    }

    @Test
    void agreesWithTheReaderAtTheEndsOfEveryRange() {
        Types.worlds().forEach(type -> tryRanges(Role.WORLD, type.name(), "robots: [{world: %s}]"));
        Types.learners().forEach(type -> tryRanges(Role.LEARNER, type.name(), "robots: [{world: grid, learner: %s}]"));
    }

    private static void tryRanges(Role role, String type, String template) {
        for (Setting<?> setting : role.settings(type)) {
            for (BigDecimal value :
                    setting.range().map(ScenarioSchemaTest::nearEnds).orElse(List.of())) {
                String scenario = template.replace("%s", "{type: " + type + ", " + setting.name() + ": " + value + "}");
                assertThat(SCHEMA.validate(scenario, InputFormat.YAML).isEmpty())
                        .as(scenario)
                        .isEqualTo(isRead(scenario));
            }
        }
    }

    private static List<BigDecimal> nearEnds(Setting.Range range) {
        BigDecimal min = new BigDecimal(range.min().toString());
        BigDecimal max = new BigDecimal(range.max().toString());
        return Stream.of(min.subtract(BigDecimal.ONE), min, max, max.add(BigDecimal.ONE))
                .filter(value -> value.toBigInteger().bitLength() < Long.SIZE)
                .toList();
    }

    private static boolean isRead(String scenario) {
        try {
            return ScenarioReader.read("test.yaml", scenario, Path.of(""), Map.of()) != null;
        } catch (InputException _) {
            return false;
        }
    }
}
