package org.wander.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.Wander;
import org.wander.cli.Cli;
import org.wander.sim.RobotResult;
import org.wander.sim.Until;
import org.wander.sim.Visits;
import org.wander.sim.Visits.Visit;
import org.wander.store.SummaryFile;
import org.wander.world.TextWorld;

class GoalTest {

    @TempDir
    Path folder;

    private Path scenario(String goal) throws IOException {
        return Files.writeString(folder.resolve("room.yaml"), """
            seed: 3
            robots:
              - name: walker
                goal: %s
                world: {type: map, moves: compass, senses: [here, ahead, left], map: "@.#.g\\n.rd..\\nk.#b*"}
            """.formatted(goal));
    }

    @Test
    void onceItsModelIsExactEveryVisitTakesTheShortestWay() throws IOException {
        Path out = folder.resolve("out");
        assertThat(Cli.wander("run", scenario("{here: goal}"), "--out", out).exit())
                .isZero();
        RobotResult robot = SummaryFile.read(out).robots().getFirst();
        List<Visit> visits = robot.visits().orElseThrow().kept();

        // Two steps to the key, two to the door's side, and four beyond.
        assertThat(visits.getFirst().shortest()).isEqualTo(8);
        assertThat(visits).allMatch(visit -> visit.moves() >= visit.shortest() && visit.walker() >= visit.shortest());
        assertThat(visits)
                .filteredOn(visit -> visit.tick() - visit.moves() > robot.exactAt())
                .hasSizeGreaterThan(10)
                .allMatch(visit -> visit.moves() == visit.shortest());
        assertThat(out.resolve("visits.png")).isNotEmptyFile();
        assertThat(out.resolve("report.html")).content().contains("It reached its goal (here = goal)");
    }

    @ParameterizedTest
    @ValueSource(ints = {150, 700, 2503})
    void aResumedRunEndsAsAnUnbrokenOne(int tick) throws IOException {
        Path scenario = scenario("[here=goal]");
        Cli.wander("run", scenario, "--out", folder.resolve("whole"), "--max-ticks=3000");
        Cli.wander("run", scenario, "--out", folder.resolve("broken"), "--max-ticks=" + tick);
        Cli.wander("resume", folder.resolve("broken"), "--max-ticks=3000");

        assertThat(SummaryFile.read(folder.resolve("broken"))
                        .robots()
                        .getFirst()
                        .visits())
                .isEqualTo(SummaryFile.read(folder.resolve("whole"))
                        .robots()
                        .getFirst()
                        .visits());
        assertThat(folder.resolve("broken/curve.csv")).hasSameTextualContentAs(folder.resolve("whole/curve.csv"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {here: gaol} | 'goal'
            {hear: goal} | 'here'
            goal         | SENSOR=VALUE
            """)
    void aGoalThatTheWorldCannotReadIsRefused(String goal, String hint) throws IOException {
        Cli.Outcome ending = Cli.wander("run", scenario(goal), "--out", folder.resolve("out"));

        assertThat(ending.exit()).isEqualTo(2);
        assertThat(ending.err()).hasLineCount(1).contains("in 'goal'", hint);
    }

    @Test
    void aWorldThatCannotBeInspectedHasVisitsWithoutYardsticks() {
        int[] count = {0};
        Visits visits = Wander.in(List.of("up", "down"), action -> {
                    count[0] = action.equals("up") ? (count[0] + 1) % 6 : 0;
                    return count[0] == 5 ? "top" : "low";
                })
                .goal(Map.of(TextWorld.DEFAULT_SENSOR, "top"))
                .until(Until.MAX_TICKS)
                .maxTicks(50_000)
                .learn()
                .result()
                .visits()
                .orElseThrow();
        Visit last = visits.kept().getLast();

        assertThat(visits.count()).isGreaterThan(5000);
        assertThat(visits.kept()).hasSizeLessThan(200);
        assertThat(last).isEqualTo(new Visit(last.number(), last.tick(), 6, null, null));
    }
}
