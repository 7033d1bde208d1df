package org.wander.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalyzeCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(textBlock = """
            little-prince, 4, 4, yes, yes
            car-radio, 27, 9, no, yes
            combination-lock, 18, 20, no, yes
            rubiks-cube, at least, 54, yes, yes
            """)
    void describesABuiltInWorld(String world, String states, int diversity, String permutation, String connected) {
        assertThat(analyze(ExitCodes.OK, "--world", world))
                .containsPattern("States: +" + states + "\\s")
                .containsPattern("Diversity: +" + diversity + "\\s")
                .containsPattern("Permutation world: +" + permutation)
                .containsPattern("Strongly connected: +" + connected);
    }

    @Test
    void convertsThereAndBack() {
        String dot = folder.resolve("machine.dot").toString();
        String json = folder.resolve("graph.json").toString();

        String original = analyze(ExitCodes.OK, "--world", "register", "--size", "3", "--machine", dot);
        analyze(ExitCodes.OK, dot, "--graph", json);

        assertThat(original).containsPattern("States: +8\\s").contains("left flip bit");
        assertThat(analyze(ExitCodes.OK, json))
                .isEqualTo(original.replace("Saved " + dot, "").stripTrailing() + "\n");
    }

    @Test
    void findsATrap() throws IOException {
        Path file = Files.writeString(
                folder.resolve("fuse.dot"), "digraph { a -> b [label=\"go/on\"]; b -> b [label=\"go/off\"] }");

        assertThat(analyze(ExitCodes.OK, file.toString())).contains("no way back to the start from 1 state");
    }

    @Test
    void neverOverwritesAFile() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.dot"), "mine");

        assertThat(analyze(ExitCodes.BAD_INPUT, "--world", "car-radio", "--graph", file.toString()))
                .contains("exists already");
        assertThat(file).hasContent("mine");
    }

    @Test
    void refusesWhatItCannotKnow() {
        assertThat(analyze(ExitCodes.BAD_INPUT, "--world", "grid", "--set", "spin=true"))
                .contains("left to chance");
        assertThat(analyze(ExitCodes.BAD_INPUT, "--world", "endless-register")).contains("finite");
        assertThat(analyze(ExitCodes.BAD_INPUT)).contains("--world");
    }

    private static String analyze(int expectedExit, String... arguments) {
        Cli.Outcome outcome = Cli.wander(
                Stream.concat(Stream.of("analyze"), Stream.of(arguments)).toArray());
        assertThat(outcome.exit()).as(outcome::toString).isEqualTo(expectedExit);
        return outcome.out() + outcome.err();
    }
}
