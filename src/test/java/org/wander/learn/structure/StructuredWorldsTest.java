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
import org.wander.sim.RobotResult;
import org.wander.store.SummaryFile;

class StructuredWorldsTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{type: queue, size: 8} | controller | a controller of 9 states with up to 8 values",
                "{type: switched, part: {type: register, size: 24}} | controller | a controller of 2 states",
                "{type: combined, wiring: panel, parts: [rubiks-cube, {type: random-mealy, size: 15, actions: 3, values: 3}]} | parts | 1 part of 54 test classes"
            })
    void theStructureIsFoundAndEveryCommandTakesItsModel(String world, String kind, String words) throws IOException {
        Path scenario = Files.writeString(
                temp.resolve("s.yaml"), "max-ticks: 60000\nrobots: [{name: r, world: " + world + "}]");
        Path broken = temp.resolve("broken");
        Path whole = temp.resolve("whole");

        assertThat(Cli.wander("run", scenario, "--out", whole).out()).contains(words);
        RobotResult result = SummaryFile.read(whole).robots().get(0);
        Cli.wander("run", scenario, "--out", broken, "--max-ticks", result.ticks() - 500);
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
}
