package org.wander.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.wander.scenario.Assembly;
import org.wander.scenario.Scenario;
import org.wander.sim.Simulation;

class ProgressLineTest {
    private static String after(int ticks, Scenario scenario) {
        try (Simulation simulation = Assembly.simulation(scenario)) {
            simulation.start();
            for (int tick = 0; tick < ticks; tick++) {
                simulation.tick();
            }
            return ProgressLine.of(simulation.robots(), scenario, 2).text();
        }
    }

    @Test
    void itShowsThePhaseAndWhatIsLeft() {
        Scenario prince = Scenario.of("little-prince");

        assertThat(after(1, prince)).isEqualTo("tick 1, exploring, over 1,000 moves (8 min) left");
        assertThat(after(500, prince)).matches("tick 500, testing, about [\\d,]+ moves \\(\\d+ min\\) left");
        assertThat(after(2000, prince.with("until", "max-ticks").with("max-ticks", "2100")))
                .isEqualTo("tick 2,000, converged, 100 moves (50 s) left");
    }
}
