package org.wander.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.cli.Cli.wander;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.wander.cli.Cli.Outcome;

class CheckWorldCommandTest {
    @TempDir
    Path folder;

    @Test
    void passesTheExampleProgram() {
        Outcome outcome = wander("check-world", "scenarios/vending-machine.yaml", "--moves", 200);
        assertThat(outcome.out()).contains("answered 200 random actions", "Started again, it gave the same answers");
        assertThat(outcome.exit()).isZero();
    }

    @Test
    void passesAFileAndLeavesDisturbancesOff() throws IOException {
        Path machine = Files.writeString(
                folder.resolve("lamp.dot"), "digraph { s -> t [label=\"a/on\"]; t -> s [label=\"a/off\"] }");
        Outcome outcome = wander("check-world", "--path", machine, "--set", "noise=0.5");
        assertThat(outcome.out()).contains("Saved and restored");
        assertThat(outcome.exit()).isZero();
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void findsAGreetingAndGoesOnToTheNextWorld() throws IOException {
        Path scenario = Files.writeString(folder.resolve("s.yaml"), """
                robots:
                  - world: {type: process, command: [sh, -c, "echo hello; sleep 0.05; cat"], actions: [a]}
                  - world: register
                """);
        Outcome outcome = wander("check-world", scenario);
        assertThat(outcome.out()).contains("fault", "no greeting", "Saved and restored");
        assertThat(outcome.exit()).isEqualTo(1);
    }

    @Test
    void refusesBadInput() {
        assertThat(wander("check-world", "--world", "process").exit()).isEqualTo(2);
        assertThat(wander("check-world", "--world", "grid", "--moves", 0).exit())
                .isEqualTo(2);
        assertThat(wander("check-world", "--world", "grid", "--until", "exact").exit())
                .isEqualTo(2);
    }
}
