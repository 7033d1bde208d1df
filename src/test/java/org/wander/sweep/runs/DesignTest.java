package org.wander.sweep.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wander.model.InputException;
import org.wander.scenario.PackedScenario;
import org.wander.scenario.ScenarioReader;
import org.wander.scenario.SweepPlan.Axis;
import org.wander.sweep.Sweeps;

class DesignTest {
    private static final String ROBOTS = """
            robots:
              - {name: r, count: 3, world: register, learner: periodic}
              - {name: cube, world: rubiks-cube, learner: periodic}
            """;

    @TempDir
    Path folder;

    private Design design(String sweep) throws IOException {
        return new Design(ScenarioReader.read(Sweeps.write(folder, ROBOTS + "sweep: " + sweep)));
    }

    @Test
    void numbersEachRobotSeedAndUsefulCombinationOnce() throws IOException {
        Design design =
                design("{seeds: 2, walks: [practical, theorem], learner: [periodic, permutation], size: [4, 8]}");

        List<String> expected = new ArrayList<>();
        for (int seed = 1; seed <= 2; seed++) {
            for (String learner : List.of("periodic, ", "permutation, practical", "permutation, theorem")) {
                expected.add(seed + " cube [cube, , " + learner + "]");
                for (String name : List.of("r-1", "r-2", "r-3")) {
                    expected.add(seed + " " + name + " [r, 4, " + learner + "]");
                    expected.add(seed + " " + name + " [r, 8, " + learner + "]");
                }
            }
        }
        assertThat(IntStream.range(0, design.runCount())
                        .mapToObj(run -> design.seedOf(run) + " " + design.robotNameOf(run) + " "
                                + design.cellOf(run).levels()))
                .containsExactlyInAnyOrderElementsOf(expected);
        for (int cell = 0; cell < design.cells().size(); cell++) {
            int[] runs = design.runsOf(cell).toArray();
            for (int rank = 0; rank < runs.length; rank++) {
                assertThat(design.cellOf(runs[rank])).isSameAs(design.cells().get(cell));
                assertThat(design.rankInCell(runs[rank])).isEqualTo(rank);
            }
        }
    }

    @Test
    void valuesHaveOneSpellingWhichIsStored() throws IOException {
        Design design = design("{world: {Size: [1_000, '2,000', 08]}, noise: [5e-2, 0.10], Learner: [Periodic]}");

        assertThat(design.axes())
                .map(Axis::values)
                .containsExactly(List.of("1000", "2000", "8"), List.of("0.05", "0.1"), List.of("periodic"));
        assertThat(new Design(PackedScenario.of(design.scenario()).unpack()).axes())
                .isEqualTo(design.axes());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{size: '10,100'} | must be a list",
                "{size: []} | at least one value",
                "{size: [4], world.size: [5]} | swept twice",
                "{seeds: 2, Seeds: 3} | given twice",
                "{seed: 2} | did you mean 'seeds'",
                "{walks: [theorem]} | unknown setting 'walks'",
                "{world: [process], command: [sh, x]} | must be a list"
            })
    void namesTheLineOfAMistake(String sweep, String message) {
        assertThatThrownBy(() -> design(sweep))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("scenario.yaml:4: ")
                .hasMessageContaining(message);
    }
}
