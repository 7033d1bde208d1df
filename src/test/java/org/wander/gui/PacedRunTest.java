package org.wander.gui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.run.Folders.await;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wander.cli.Cli;
import org.wander.gui.draw.Headline;
import org.wander.gui.draw.Tick;
import org.wander.gui.draw.TickTable;
import org.wander.run.Run;
import org.wander.sim.RobotResult;
import org.wander.sim.Status;
import org.wander.store.RunSummary;

@Timeout(120)
class PacedRunTest {
    @TempDir
    Path folder;

    private final Pace pace = new Pace();
    private final Rehearsals.Recording screen = new Rehearsals.Recording();

    @ParameterizedTest
    @CsvSource({
        "column-lock, visible",
        "little-prince, permutation",
        "car-radio, periodic",
        "little-prince, homing",
        "rubiks-cube, diversity",
        "car-radio, auto",
        "random-mealy, auto",
    })
    void lookingAtEveryTickAltersNoFile(String world, String learner) throws IOException {
        Path scenario = Rehearsals.scenario(
                folder,
                "{max-ticks: 1500, robots: [{world: {type: %s}, learner: {type: %s}}]}".formatted(world, learner));
        pace.setPaused(true);
        step(1500);
        try (Run run = Rehearsals.start(scenario, folder.resolve("watched"))) {
            new PacedRun(run, pace, screen).toEnd(() -> {});
        }
        Rehearsals.assertSameAsRun(scenario, folder.resolve("watched"));
    }

    @Test
    void showsTheChosenRobotAndStopsWhereItCanResume() throws Exception {
        Path scenario = Rehearsals.scenario(folder, Rehearsals.TWO_ROBOTS);
        Path out = folder.resolve("watched");
        pace.setPaused(true);
        try (Run run = Rehearsals.start(scenario, out)) {
            PacedRun paced = new PacedRun(run, pace, screen);
            FutureTask<RunSummary> end = inBackground(paced);
            step(3);
            await(() -> shows("lock", 3));
            screen.chosen = 1;
            await(() -> shows("prince", 3));
            step(2);
            await(() -> shows("prince", 5));

            TickTable table = (TickTable) screen.latest.get(Panel.TICKS);
            assertThat(table.sensors()).containsExactly("rose", "volcano");
            assertThat(table.ticks()).extracting(Tick::number).containsExactly(5L, 4L, 3L);
            assertThat(table.ticks())
                    .extracting(tick -> tick.predicted().size())
                    .containsExactly(2, 2, 0);

            paced.stop();
            assertThat(end.get().robots()).extracting(RobotResult::status).containsOnly(Status.INTERRUPTED);
        }
        Cli.wander("resume", out);
        Rehearsals.assertSameAsRun(scenario, out);
    }

    @Test
    void fullSpeedHoldsAtTheGivenTickWithAnExactModelPredictingIt() throws Exception {
        Path scenario = Rehearsals.scenario(
                folder,
                "{until: max-ticks, robots: [{name: lock, world: {type: column-lock}, learner: {type: visible}}]}");
        try (Run run = Rehearsals.start(scenario, folder.resolve("watched"))) {
            PacedRun paced = new PacedRun(run, pace, screen);
            FutureTask<RunSummary> end = inBackground(paced);
            pace.playTo(50_000);
            await(() -> shows("lock", 50_000));
            Tick last = ((TickTable) screen.latest.get(Panel.TICKS)).ticks().getFirst();
            paced.stop();

            assertThat(last.outcome()).isEqualTo(Tick.Outcome.RIGHT);
            assertThat(last.predicted()).hasSize(20).isEqualTo(last.read());
            assertThat(end.get().robots().getFirst().ticks()).isEqualTo(50_000);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void stopsAProgramThatNeverAnswers() throws Exception {
        Path scenario = Rehearsals.scenario(folder, """
                robots:
                  - world: {type: process, command: [sleep, "600"], actions: [a], timeout-seconds: 600}
                    learner: {type: homing}
                """);
        try (Run run = Rehearsals.start(scenario, folder.resolve("watched"))) {
            PacedRun paced = new PacedRun(run, pace, screen);
            FutureTask<RunSummary> end = inBackground(paced);
            pace.playTo(1);
            await(() -> pace.tick() == 1);
            paced.stop();
            assertThat(end.get().robots().getFirst().status()).isEqualTo(Status.INTERRUPTED);
        }
    }

    @Test
    void aPausedRobotTakesTheMovesThatAreChosenForIt() throws Exception {
        Path scenario = Rehearsals.scenario(folder, "{robots: [{name: bits, world: {type: register, size: 4}}]}");
        pace.setPaused(true);
        try (Run run = Rehearsals.start(scenario, folder.resolve("watched"))) {
            PacedRun paced = new PacedRun(run, pace, screen);
            FutureTask<RunSummary> end = inBackground(paced);
            await(() -> screen.offered.size() == 3);
            assertThat(screen.offered).containsExactly("left \u2192 ?", "right \u2192 ?", "flip \u2192 ?");
            screen.pressed.addAll(List.of(2, 2, 1, 2, 0));
            step(5);
            await(() -> shows("bits", 5) && ((Headline) screen.latest.get(Panel.HEADLINE)).isPaused());
            assertThat(((TickTable) screen.latest.get(Panel.TICKS)).ticks())
                    .extracting(Tick::action)
                    .containsExactly("left", "flip", "right", "flip", "flip");
            assertThat(((Headline) screen.latest.get(Panel.HEADLINE)).activity())
                    .isNotBlank();
            paced.stop();
            end.get();
        }
        assertThat(Cli.wander("resume", folder.resolve("watched")).exit()).isZero();
    }

    private void step(int times) {
        for (int i = 0; i < times; i++) {
            pace.step();
        }
    }

    private boolean shows(String robot, long tick) {
        return screen.latest.get(Panel.HEADLINE) instanceof Headline headline
                && headline.robot().name().equals(robot)
                && headline.robot().ticks() == tick;
    }

    private static FutureTask<RunSummary> inBackground(PacedRun paced) {
        FutureTask<RunSummary> end = new FutureTask<>(() -> paced.toEnd(() -> {}));
        new Thread(end).start();
        return end;
    }
}
