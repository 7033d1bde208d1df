package org.wander.gui.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.UpdateGraph;
import org.wander.world.RandomMealyWorld;

class ModelArtistTest {
    private final ModelArtist artist = new ModelArtist();

    @ParameterizedTest
    @ValueSource(ints = {2, 30, 150, 200_000})
    void marksTheCurrentStateAtAnySize(int size) {
        RandomMealyWorld world = new RandomMealyWorld(size, 2, 2, new SplitMix64(1));
        MealyMachine machine = (MealyMachine) world.truth();
        LabelledModel first = world.labelledTruth();

        int[] atFirst = Snapshots.pixels(artist.drawing(first));
        int[] elsewhere = Snapshots.pixels(artist.drawing(first.with(machine.withCurrent(size / 2))));
        int[] lost = Snapshots.pixels(artist.drawing(first.with(machine.withCurrent(-1))));

        assertThat(Snapshots.count(atFirst, Pen.VIOLET)).isPositive();
        assertThat(Arrays.equals(atFirst, elsewhere)).isFalse();
        assertThat(Snapshots.count(lost, Pen.VIOLET)).isZero();
    }

    @Test
    void boxesKeepTheirPlacesAndTakeTheColoursOfTheirValues() {
        List<String> values = List.of("red", "yellow");
        UpdateGraph graph = new UpdateGraph(new int[][] {{1, 2, 0}}, new int[] {0}, new int[] {0, 0, 0});
        LabelledModel red = new LabelledModel(graph, List.of("turn"), List.of("lamp"), values);

        int[] before = Snapshots.pixels(artist.drawing(red));
        int[] after = Snapshots.pixels(artist.drawing(red.with(graph.withValues(new int[] {1, 1, 1}))));

        assertThat(Snapshots.count(before, Swatch.of(values, 1).colour())).isZero();
        assertThat(Snapshots.count(after, Swatch.of(values, 1).colour())).isGreaterThan(1000);
        assertThat(Arrays.equals(where(before, Pen.VIOLET), where(after, Pen.VIOLET)))
                .isTrue();
    }

    private static int[] where(int[] pixels, Color colour) {
        return Arrays.stream(pixels)
                .map(pixel -> pixel == colour.getRGB() ? 1 : 0)
                .toArray();
    }
}
