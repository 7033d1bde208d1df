package org.wander.scenario;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.Outcome;
import org.wander.Wander;
import org.wander.WorldModel;
import org.wander.cli.Cli;
import org.wander.model.InputException;
import org.wander.store.SummaryFile;
import org.wander.world.Mask;

class MaskTest {
    private static final String STAMPED_LAMP = """
            import sys
            on = False
            for time, action in enumerate(sys.stdin, 1000):
                on ^= action.strip() == "press"
                print("on" if on else "off", "at", time, flush=True)
            """;

    @TempDir
    Path folder;

    private Path stampedLog() throws IOException {
        String rows = IntStream.range(0, 200)
                .mapToObj(tick -> "press," + (tick % 2 == 0 ? "on" : "off") + " at " + tick + "\n")
                .collect(joining());
        return Files.writeString(folder.resolve("log.csv"), "action,lamp\n" + rows);
    }

    @Test
    void matchesBecomeStarsInTurnAndAnEmptyMatchIsNone() {
        assertThat(new Mask(List.of("\\d*", "id=\\*\\w+")).apply("at 12, id=3f $1"))
                .isEqualTo("at *, * $*");
        assertThatThrownBy(() -> new Mask(List.of("(\\d")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("is not a regular expression");
    }

    @Test
    void theLibraryMasksTheWorldAndItsLogsAndKeepsNoneOfTheHiddenValues() throws IOException {
        int[] time = {0};
        Outcome outcome = Wander.in(List.of("press"), action -> (time[0] % 2 == 0 ? "on" : "off") + " at " + time[0]++)
                .mask("\\d+")
                .logs(stampedLog())
                .learn();

        assertThat(outcome.model().labelled().values()).containsExactly("on at *", "off at *");
        assertThat(outcome.model().labelled().model().size()).isEqualTo(2);
    }

    @Test
    void aProgramIsMaskedAcrossAResume() throws IOException {
        Files.writeString(folder.resolve("lamp.py"), STAMPED_LAMP);
        Path scenario = Files.writeString(folder.resolve("lamp.yaml"), """
                robots:
                  - name: lamp
                    world: {type: process, command: [python3, lamp.py], actions: [press, look], restarts: 1, mask: '\\d{4,}'}
                """);
        Path out = folder.resolve("out");

        assertThat(Cli.wander("run", scenario, "--max-ticks", 50, "--out", out).exit())
                .isEqualTo(3);
        assertThat(Cli.wander("resume", out, "--max-ticks", 50_000).exit()).isZero();

        assertThat(WorldModel.load(out.resolve("lamp/model.json")).labelled().values())
                .containsExactlyInAnyOrder("on at *", "off at *");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[0-9]", "\\d{1,}", "['1', '[2-3]']"})
    void aSimulatedWorldIsScoredAsItReadsThroughTheMask(String option) throws IOException {
        Path machine = Files.writeString(
                folder.resolve("m.dot"),
                "digraph { __start0 -> a; a -> b [label=\"x/n1\"]; b -> c [label=\"x/end\"]; c -> d [label=\"x/n2\"]; d -> a [label=\"x/end\"] }");
        Path out = folder.resolve("out");

        assertThat(Cli.wander("run", machine, "--mask", option, "--out", out).exit())
                .isZero();

        assertThat(SummaryFile.read(out).robots())
                .singleElement()
                .matches(robot -> robot.exact() && robot.modelSize() == 2);
    }

    @Test
    void aLogAloneIsMasked() throws IOException {
        Path out = folder.resolve("out");

        assertThat(Cli.wander("learn", stampedLog(), "--mask", "\\d{1,}", "--out", out)
                        .exit())
                .isZero();

        assertThat(WorldModel.load(out.resolve("log/model.json")).predict("press", "press"))
                .hasToString("[on at *, off at *]");
    }
}
