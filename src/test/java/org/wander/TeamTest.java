package org.wander;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.cli.Cli;
import org.wander.scenario.Assembly;
import org.wander.scenario.ScenarioReader;
import org.wander.sim.RobotResult;
import org.wander.sim.Simulation;
import org.wander.sim.Status;
import org.wander.store.SummaryFile;
import org.wander.world.TextWorld;

/** Copies of a world that share one mind. */
class TeamTest {
    private static final List<String> ACTIONS = List.of("a", "b", "c");

    @TempDir
    Path temp;

    /** A session of five steps, in which a wrong action starts it again. */
    private static final class Session {
        final String prize;
        final int breaksAt;
        int step;
        int moves;

        Session(String prize, int breaksAt) {
            this.prize = prize;
            this.breaksAt = breaksAt;
        }

        String act(String action) {
            if (++moves == breaksAt) {
                throw new IllegalStateException("unplugged");
            }
            step = action.charAt(0) == "abcab".charAt(step % 5) ? step % 5 + 1 : 0;
            return step == 5 ? prize : step == 0 ? "no" : "ok";
        }
    }

    private static List<Session> sessions(int count) {
        return Stream.generate(() -> new Session("prize", -1))
                .limit(count)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static Outcome learn(List<Session> sessions) {
        return Wander.inCopies(sessions.stream()
                        .map(session -> TextWorld.of(ACTIONS, session::act))
                        .toList())
                .learn();
    }

    private static void assertRight(Outcome outcome, List<Session> sessions) {
        assertThat(outcome.model().after("c", "c", "a", "a").plan("prize")).contains(List.of("a", "b", "c", "a", "b"));
        assertThat(outcome.result().ticks())
                .isEqualTo(sessions.stream().mapToInt(session -> session.moves).sum());
    }

    @Test
    void copiesDivideTheTestsAndTheSeedAloneDecides() {
        List<Session> sessions = sessions(6);
        Outcome team = learn(sessions);

        assertRight(team, sessions);
        assertThat(team.result().expenses().rounds()).isEqualTo(sessions.getFirst().moves);
        assertThat(2 * team.result().expenses().rounds())
                .isLessThan(learn(sessions(1)).result().ticks());
        assertThat(learn(sessions(6)).result().expenses())
                .isEqualTo(team.result().expenses());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void aCopyThatFailsIsLeftOut(int failing) {
        List<Session> sessions = sessions(4);
        sessions.set(failing, new Session("prize", 300));
        Outcome team = learn(sessions);

        assertRight(team, sessions);
        assertThat(team.result().notes())
                .anyMatch(note -> note.startsWith("Copy " + (failing + 1) + " failed and was left out."));
    }

    @Test
    void aCopyThatBehavesDifferentlyIsNamed() {
        List<Session> sessions = sessions(4);
        sessions.set(2, new Session("blank", -1));
        Outcome team = learn(sessions);

        assertRight(team, sessions);
        assertThat(team.result().findings().evidence()).contains("behaving differently", ": copy 3. ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"scenarios/protocol.yaml", "scenarios/rubiks-cube.yaml"})
    void aResumedTeamEndsAsAnUnbrokenOneDoes(String scenario) {
        Cli.wander("run", scenario, "--copies", 4, "--out", temp.resolve("whole"));
        RobotResult whole = SummaryFile.read(temp.resolve("whole")).robots().getFirst();
        Cli.wander("run", scenario, "--copies", 4, "--max-ticks", whole.ticks() * 3 / 4, "--out", temp.resolve("cut"));
        assertThat(Cli.wander("resume", temp.resolve("cut"), "--max-ticks", 1_000_000)
                        .exit())
                .isZero();

        RobotResult resumed = SummaryFile.read(temp.resolve("cut")).robots().getFirst();
        assertThat(resumed.exact()).isTrue();
        assertThat(resumed.expenses()).isEqualTo(whole.expenses());
        assertThat(whole.expenses().rounds()).isLessThan(whole.ticks());
    }

    private Path scenarioWithLamp(String robots) throws IOException {
        Files.writeString(temp.resolve("lamp.sh"), """
                lit=0
                while read action; do
                  if [ "$action" = press ]; then lit=$((1 - lit)); fi
                  echo "$action" >> "moves-$1"
                  echo $lit
                done
                """);
        return Files.writeString(temp.resolve("lamp.yaml"), "robots:\n" + robots);
    }

    @Test
    void eachProgramGetsItsNumberAndEveryMoveIsCountedAcrossAResume() throws IOException {
        Path scenario = scenarioWithLamp("""
                - name: lamp
                  copies: 3
                  world: {type: process, command: [sh, lamp.sh, "{copy}"], actions: [press, wait]}
                """);
        Cli.wander("run", scenario, "--max-ticks", 500, "--out", temp.resolve("out"));
        assertThat(Cli.wander("resume", temp.resolve("out"), "--max-ticks", 100_000)
                        .exit())
                .isZero();

        long moves = 0;
        for (int copy = 1; copy <= 3; copy++) {
            moves += Files.readAllLines(temp.resolve("moves-" + copy)).size();
        }
        assertThat(SummaryFile.read(temp.resolve("out")).robots().getFirst().ticks())
                .isEqualTo(moves);
    }

    @Test
    void aProgramThatHangsHoldsUpNoOtherRobot() throws IOException {
        Path scenario = scenarioWithLamp("""
                - {name: mute, world: {type: process, command: [sleep, 600], actions: [press], timeout-seconds: 600}}
                - {name: lamp, world: {type: process, command: [sh, lamp.sh, 1], actions: [press, wait]}}
                """);
        try (Simulation simulation = Assembly.simulation(ScenarioReader.read(scenario))) {
            simulation.start();
            while (simulation.robots().get(1).status() == Status.RUNNING) {
                simulation.tick();
            }

            assertThat(simulation.results())
                    .extracting(RobotResult::status)
                    .containsExactly(Status.RUNNING, Status.CONVERGED);
        }
    }
}
