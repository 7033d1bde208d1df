package org.wander.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.wander.model.Model.UNKNOWN;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;
import org.wander.world.ModelWorld;

class ForecastsTest {
    /** Counts round five places, and reads 1 at the first. */
    private static MealyMachine dial(int current) {
        return new MealyMachine(1, 1, new int[] {1, 2, 3, 4, 0}, new int[] {0, 0, 0, 0, 1}, current);
    }

    private static Gauge.Score score(Model model) {
        ModelWorld world =
                new ModelWorld(new LabelledModel(dial(0), List.of("step"), List.of("top"), List.of("0", "1")));
        return new ProbeGauge(world, 1).score(model, false);
    }

    @Test
    void aModelThatKnowsNothingIsAtChance() {
        Forecasts forecasts = score(new MealyMachine(1, 1, new int[] {UNKNOWN}, new int[] {UNKNOWN}, 0))
                .forecasts();

        assertThat(forecasts.byModel()).isEqualTo(forecasts.byChance()).isCloseTo(0.8, within(0.01));
    }

    @Test
    void aRightModelThatHasLostItsPlaceSoonFindsIt() {
        Gauge.Score score = score(dial(2));

        assertThat(score.accuracy()).isLessThan(0.3);
        assertThat(score.forecasts().byModel()).isBetween(0.98, 0.999);
    }

    @Test
    void aWrongValueInAGraphCostsOneMiss() {
        UpdateGraph ring = new UpdateGraph(new int[][] {{1, 2, 3, 4, 0}}, new int[] {0}, new int[] {1, 0, 1, 0, 0});

        assertThat(score(ring).forecasts().byModel()).isCloseTo(1 - 1.0 / 400, within(1e-9));
    }

    @Test
    void aWrongModelFallsBelowChance() {
        assertThat(score(new MealyMachine(1, 1, new int[] {0}, new int[] {1}, 0))
                        .forecasts()
                        .byModel())
                .isCloseTo(0.2, within(0.01));
    }
}
