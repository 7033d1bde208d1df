package org.wander.learn.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wander.Outcome;
import org.wander.Wander;
import org.wander.cli.Cli;
import org.wander.format.ModelJson;
import org.wander.model.ControlledGraph;
import org.wander.model.Parts;
import org.wander.scenario.Assembly;
import org.wander.scenario.Scenario;
import org.wander.sim.RobotResult;
import org.wander.sim.Simulation;
import org.wander.sim.Status;
import org.wander.store.SummaryFile;
import org.wander.world.structured.Workshop;

class StructuredWorldsTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{type: workshop, size: 5}, learner: {type: auto, testing: light} | parts | 5 alike parts of 4 states, which hold each other up in 5 transitions",
                "{type: queue, size: 8} | controller | a controller of 9 states",
                "{type: switched, part: {type: register, size: 24}} | controller | a controller of 2 states",
                "{type: combined, wiring: panel, parts: [rubiks-cube, {type: random-mealy, size: 15, actions: 3, values: 3}]} | parts | 1 part of 54 test classes"
            })
    void theStructureIsFoundAndEveryCommandTakesItsModel(String world, String kind, String words) throws IOException {
        Path scenario = Files.writeString(
                temp.resolve("s.yaml"), "max-ticks: 200000\nrobots: [{name: r, world: " + world + "}]");
        Path broken = temp.resolve("broken");
        Path whole = temp.resolve("whole");

        assertThat(Cli.wander("run", scenario, "--out", whole).out()).contains(words);
        RobotResult result = SummaryFile.read(whole).robots().getFirst();
        Cli.wander("run", scenario, "--out", broken, "--max-ticks", result.ticks() / 2);
        Cli.wander("resume", broken, "--max-ticks", 1_000_000);

        Path model = whole.resolve("r/model.json");
        assertThat(result.exact()).isTrue();
        assertThat(result.modelKind()).isEqualTo(kind);
        assertThat(broken.resolve("r/model.json")).hasSameTextualContentAs(model);
        assertThat(Cli.wander("diff", model, model).exit()).isZero();
        assertThat(Cli.wander("analyze", "--world", "file", "--path", model).out())
                .contains(words);
    }

    @Test
    void aSensorThatNothingPredictsIsNamedAndTheRestIsLearned() {
        Random coin = new Random(1);
        boolean[] isOn = {false};

        Outcome outcome = Wander.in(List.of("swap", "wait"), List.of("lamp", "coin"), action -> {
                    isOn[0] ^= action.equals("swap");
                    return List.of(isOn[0] ? "on" : "off", coin.nextBoolean() ? "heads" : "tails");
                })
                .learn();

        assertThat(outcome.isLearned()).isTrue();
        assertThat(outcome.result().notes()).anyMatch(note -> note.contains("coin"));
        assertThat(outcome.result().ticks()).isLessThan(10_000);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "combined | parts | {type: random-mealy, size: 12, actions: 2, values: 3} | times | 4",
                "switched | part | {type: random-permutation, size: 20} | max-ticks | 100000"
            })
    void randomWorldsOfBothKindsAreLearnedExactly(String type, String key, String part, String setting, String value) {

        Scenario scenario = Scenario.of(type)
                .with(key, part)
                .with(setting, value)
                .with("testing", "light")
                .with(Scenario.SEED, "2");
        try (Simulation simulation = Assembly.simulation(scenario)) {
            simulation.start();
            while (simulation.isRunning()) {
                simulation.tick();
            }
            RobotResult result = simulation.results().getFirst();

            assertThat(result.status()).isEqualTo(Status.CONVERGED);
            assertThat(result.exact()).isTrue();
            assertThat(result.modelKind()).isIn(Parts.KIND, ControlledGraph.KIND);
        }
    }

    @Test
    void aModelOfCoupledPartsIsVerifiedAndAMissingToolIsCaught() throws IOException {
        Path model = Files.writeString(temp.resolve("model.json"), ModelJson.write(Workshop.of(4, 2)));

        assertThat(Cli.wander("verify", model, "--world", "workshop", "--size", 4, "--tools", 2, "--testing", "light")
                        .exit())
                .isZero();
        assertThat(Cli.wander("verify", model, "--world", "workshop", "--size", 4, "--tools", 1)
                        .out())
                .contains("wait");
        assertThat(Cli.wander("plan", model, "wait").out().lines()).hasSize(6);
    }
}
