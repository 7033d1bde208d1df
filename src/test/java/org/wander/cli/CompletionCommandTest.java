package org.wander.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
class CompletionCommandTest {
    /** Calls the script as bash does when Tab is pressed at the end of the line in $1. */
    private static final String PRESS_TAB = """
            . ./completion.bash
            COMP_LINE=$1
            COMP_WORDS=($1)
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _complete_wander
            echo "${COMPREPLY[*]}"
            """;

    @TempDir
    static Path folder;

    @BeforeAll
    static void saveScript() throws IOException {
        Files.writeString(
                folder.resolve("completion.bash"), Cli.wander("completion").out());
        Files.createFile(folder.resolve("device.dot"));
    }

    @ParameterizedTest
    @CsvSource({
        "wander pre, predict",
        "wander run --wo, --world",
        "wander run --world ru, rubiks-cube",
        "wander run --world grid --learner hom, homing",
        "wander sweep --learner div, diversity",
        "wander analyze --world li, little-prince",
        "wander resume --until ex, exact",
        "wander run --path dev, device.dot",
        "./wander predict dev, device.dot"
    })
    void completesInBash(String line, String word) throws Exception {
        Process bash = new ProcessBuilder("bash", "-c", PRESS_TAB, "bash", line)
                .directory(folder.toFile())
                .start();

        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8)).isEqualTo(word + "\n");
    }
}
