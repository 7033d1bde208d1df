package org.wander.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CorrespondenceTest {
    private static MealyMachine ring(int size, Random random) {
        int[] targets = Tables.of(2 * size, t -> t % 2 == 0 ? (t / 2 + 1) % size : random.nextInt(size));
        return new MealyMachine(2, 1, targets, Tables.of(2 * size, t -> t < 2 ? 3 : random.nextInt(3)), 0);
    }

    private static MealyMachine with(MealyMachine machine, int edge, int target) {
        return new MealyMachine(
                2,
                1,
                Tables.of(2 * machine.size(), t -> t == edge ? target : machine.next(t / 2, t % 2)),
                Tables.of(2 * machine.size(), t -> machine.output(t / 2, t % 2, 0)),
                Model.UNKNOWN);
    }

    @Property(tries = 100, seed = "1")
    void aMachineHasAllItsOwnEdgesRightHoweverItIsNumbered(
            @ForAll @IntRange(min = 2, max = 60) int size, @ForAll long seed) {
        MealyMachine truth = ring(size, new Random(seed));
        Correspondence pairs =
                Correspondence.of(truth.withCurrent(size / 2).minimal().withCurrent(Model.UNKNOWN), truth);

        assertThat(pairs.rightEdges()).isEqualTo(2L * size);
        assertThat((List<Integer>) pairs.wrongEdges()).isEmpty();
    }

    @Test
    void anUnknownEdgeIsNeitherRightNorWrongAndAWrongOneIsNamed() {
        MealyMachine truth = ring(30, new Random(1));
        Correspondence unknown = Correspondence.of(with(truth, 21, Model.UNKNOWN), truth);
        Correspondence wrong = Correspondence.of(with(truth, 21, (truth.next(10, 1) + 1) % 30), truth);

        assertThat(List.of(unknown.rightEdges(), wrong.rightEdges())).containsOnly(59L);
        assertThat((List<Integer>) unknown.wrongEdges()).isEmpty();
        assertThat((List<Integer>) wrong.wrongEdges()).containsExactly(21);
    }

    @Test
    void aModelThatNeverOpensALockGetsCreditForOneStateOnly() {
        MealyMachine lock = new MealyMachine(
                2, 1, Tables.of(40, t -> t % 2 == 0 ? 0 : (t / 2 + 1) % 20), Tables.of(40, t -> t == 39 ? 1 : 0), 0);
        MealyMachine shut = new MealyMachine(2, 1, new int[2], new int[2], 0);

        assertThat(Correspondence.of(shut, lock).rightEdges()).isEqualTo(1);
    }

    @Test
    void aGraphsEdgesAreRightWhateverItsValues() {
        UpdateGraph truth = new UpdateGraph(new int[][] {{1, 2, 0}, {0, 0, 2}}, new int[] {0}, new int[] {0, 1, 2});
        UpdateGraph model = new UpdateGraph(new int[][] {{2, 0, 1}, {0, 1, 2}}, new int[] {0}, Tables.unknown(3));

        assertThat(Correspondence.of(model, truth).rightEdges()).isEqualTo(5);
        assertThat((List<Integer>) Correspondence.of(model, truth).wrongEdges()).containsExactly(5);
    }
}
