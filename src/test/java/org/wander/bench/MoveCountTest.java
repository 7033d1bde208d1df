package org.wander.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Guards the default learner's move counts. The runs are seeded, so a failure is a real change and never bad luck. */
class MoveCountTest {
    private static final int SEEDS = 5;

    /** A machine may be quick to find half of the lock, whose deepest edge is then seldom reached. */
    @Test
    void autoDoesNotStopHalfWayIntoALock() {
        Trials trials =
                Subject.sized("combination-lock", 20).with("max-ticks", "6000").run(1, SEEDS);

        assertThat(trials.exactRuns()).isEqualTo(SEEDS);
    }

    @ParameterizedTest
    @CsvSource({
        "little-prince, seed, 1, update-graph, 50, 1500",
        "car-radio, seed, 1, update-graph, 500, 2500",
        "grid, size, 5, update-graph, 1100, 2500",
        "rubiks-cube, seed, 1, update-graph, 800, 1800",
        "register, size, 32, update-graph, 800, 1800",
        "rubiks-cube, noise, 0.05, update-graph, 2500, 8000",
        "random-mealy, size, 30, mealy, 1400, 15000"
    })
    void autoPicksTheRightModelWithinItsBudget(
            String world, String setting, String value, String kind, int untilExact, int untilStopped) {
        Trials trials = Subject.of(world, world, setting, value).run(1, SEEDS);

        assertThat(trials.exactRuns()).isEqualTo(SEEDS);
        assertThat(trials.results()).allMatch(result -> result.modelKind().equals(kind));
        assertThat(trials.untilExact()).isLessThanOrEqualTo(untilExact);
        assertThat(trials.untilStopped()).isLessThanOrEqualTo(untilStopped);
    }
}
