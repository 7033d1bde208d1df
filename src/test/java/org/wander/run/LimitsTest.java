package org.wander.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.wander.cli.Cli.wander;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.cli.Cli;
import org.wander.scenario.Assembly;
import org.wander.scenario.Scenario;
import org.wander.sim.Simulation;
import org.wander.sim.Status;
import org.wander.store.RunSummary;
import org.wander.store.SummaryFile;

/** Runs that meet a limit, or whose surroundings change. */
@DisabledOnOs(OS.WINDOWS)
class LimitsTest {
    @TempDir
    Path temp;

    private Status status() {
        return SummaryFile.read(temp.resolve("out")).robots().getFirst().status();
    }

    @Test
    void theTimeLimitEndsTheWaitForAnAnswer() {
        Cli.Outcome outcome = wander(
                "run",
                "--world=process",
                "--command=sleep,600",
                "--actions=go",
                "--timeout-seconds=20",
                "--max-seconds=0.2",
                "--out",
                temp.resolve("out"));

        assertThat(outcome.exit()).as(outcome.err()).isEqualTo(3);
        assertThat(outcome.err()).contains("time limit");
        assertThat(status()).isEqualTo(Status.INTERRUPTED);
    }

    @Test
    void aRunWhoseProgramHasMovedKeepsItsModelAndCanGoOn() throws IOException {
        Path home = Files.createDirectory(temp.resolve("home"));
        Files.writeString(home.resolve("lamp.sh"), "n=0; while read a; do n=$((1-n)); echo $n; done");
        Path scenario = Files.writeString(
                home.resolve("s.yaml"),
                "robots: [{name: r, world: {type: process, command: [sh, lamp.sh], actions: [go]}}]");
        Path out = temp.resolve("out");
        wander("run", scenario, "--max-ticks=50", "--out", out);
        String model = Files.readString(out.resolve("r/model.json"));
        Path moved = Files.move(home, temp.resolve("moved"));

        assertThat(wander("resume", out, "--max-ticks=60", "--command=no-such-program")
                        .exit())
                .isEqualTo(1);
        assertThat(out.resolve("r/model.json")).hasContent(model);
        assertThat(wander("resume", out, "--max-ticks=100000", "--command=sh,lamp.sh", "--folder", moved)
                        .exit())
                .isZero();
    }

    @Test
    void runningOutOfMemorySaysHowToGoOn() throws IOException {
        Setup setup = new Setup(
                List.of("run"),
                Scenario.of("register"),
                Assembly.simulation(Scenario.of("register").with("until", "max-ticks")));
        List<String> messages = new ArrayList<>();
        try (Run run = Run.start(setup, temp.resolve("out"), messages::add)) {
            SummaryFile.write(
                    run.folder(), new RunSummary(1, "", "", setup.simulation().results()));

            assertThatThrownBy(() -> run.toEnd(() -> {
                        throw new OutOfMemoryError();
                    }))
                    .isInstanceOf(OutOfMemoryError.class);
        }

        assertThat(status()).isEqualTo(Status.INTERRUPTED);
        assertThat(messages).anyMatch(message -> message.contains("wander resume"));
    }

    @Test
    void aSimulationThatMasonKillsIsOver() {
        try (Simulation simulation = Assembly.simulation(Scenario.of("register"))) {
            simulation.start();
            simulation.tick();
            simulation.kill();

            assertThat(simulation.isRunning()).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "record"})
    void tooManyRobotsForOneRunAreRefused(String command) throws IOException {
        Path scenario = Files.writeString(temp.resolve("s.yaml"), "robots: [{count: 10001, world: little-prince}]");

        Cli.Outcome outcome = wander(command, scenario, "--out", temp.resolve("out.gif"));

        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).contains("10,000 robots", "sweep");
    }

    @Test
    void theTimeLimitEndsARecordingToo() {
        Cli.Outcome outcome = wander(
                "record",
                "--world=process",
                "--command=sleep,600",
                "--actions=go",
                "--timeout-seconds=20",
                "--max-seconds=0.2",
                "--out",
                temp.resolve("film.gif"));

        assertThat(outcome.exit()).as(outcome.err()).isZero();
        assertThat(temp.resolve("film.gif")).isNotEmptyFile();
    }
}
