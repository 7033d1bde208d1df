package org.wander.gui.worlds;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;

class BeliefTest {
    @Test
    void aClassIsRightWrongOrUnknownByItsShortestTest() {
        UpdateGraph truth = new UpdateGraph(new int[][] {{1, 2, 3, 0}}, new int[] {0}, new int[] {0, 1, 0, 1});
        UpdateGraph model = new UpdateGraph(new int[][] {{2, Model.UNKNOWN, 1}}, new int[] {0}, new int[] {0, 1, 1});

        assertThat(Belief.ofClasses(model, truth))
                .containsExactly(Belief.RIGHT, Belief.RIGHT, Belief.WRONG, Belief.UNKNOWN);
    }

    @Test
    void aPlaceIsJudgedByTheReadingOnArrival() {
        MealyMachine truth = new MealyMachine(1, 1, new int[] {1, 2, 0}, new int[] {1, 2, 0}, 0);
        MealyMachine model = new MealyMachine(1, 1, new int[] {1, Model.UNKNOWN}, new int[] {1, 1}, 0);

        assertThat(Belief.ofPlaces(model, truth, state -> state))
                .isEqualTo(Map.of(1, Belief.RIGHT, 2, Belief.WRONG, 0, Belief.UNKNOWN));
    }
}
