package org.wander.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.world.Walks.act;
import static org.wander.world.Walks.actions;
import static org.wander.world.Walks.random;
import static org.wander.world.Walks.restored;
import static org.wander.world.Walks.walk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.wander.model.Conversions;
import org.wander.model.UpdateGraph;

/** Each world against the way a person pictures it, and against the sizes in table 3.1 of the thesis. */
class ThesisWorldsTest {
    private static final int MOVES = 300;

    @Property(tries = 10, seed = "1")
    void diversitiesAndStatesAreThoseOfTheThesis(@ForAll long seed) {
        assertThat(diversity(new LittlePrince(random(seed)))).isEqualTo(4);
        assertThat(diversity(new CarRadio(random(seed)))).isEqualTo(9);
        assertThat(diversity(new Grid(5, random(seed)))).isEqualTo(27);
        assertThat(diversity(new Register(32, random(seed)))).isEqualTo(64);
        assertThat(diversity(new RubiksCube(random(seed)))).isEqualTo(54);
        assertThat(states(new LittlePrince(random(seed)))).isEqualTo(4);
        assertThat(states(new CarRadio(random(seed)))).isEqualTo(27);
    }

    private static int diversity(SimulatedWorld world) {
        return world.truth().minimal().size();
    }

    private static int states(SimulatedWorld world) {
        return Conversions.toMachine(world.truth()).size();
    }

    @Property(tries = 10, seed = "1")
    void thePrinceWalksRoundHisPlanet(@ForAll long seed) {
        LittlePrince world = new LittlePrince(random(seed));
        List<String> sights = List.of("yes no", "no no", "no yes", "no no");
        int place = world.place();
        int direction = 1;
        for (String action : actions(world, MOVES, seed)) {
            switch (action) {
                case "forward" -> place = (place + 4 + direction) % 4;
                case "backward" -> place = (place + 4 - direction) % 4;
                default -> direction = -direction;
            }
            assertThat(act(world, action)).isEqualTo(sights.get(place));
            assertThat(world.place()).isEqualTo(place);
            assertThat(world.facesClockwise()).isEqualTo(direction == 1);
        }
    }

    @Property(tries = 10, seed = "1")
    void theRadioSeeksAndRemembers(@ForAll long seed) {
        CarRadio world = new CarRadio(random(seed));
        NaiveRadio radio = new NaiveRadio(world.station(), world.preset(1), world.preset(2));
        for (String action : actions(world, MOVES, seed)) {
            assertThat(act(world, action)).isEqualTo(radio.press(action));
        }
    }

    @Property(tries = 10, seed = "1")
    void theRegisterRotatesAndFlips(@ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int size) {
        Register world = new Register(size, random(seed));
        List<Integer> bits = new ArrayList<>(Arrays.stream(world.bits()).boxed().toList());
        for (String action : actions(world, MOVES, seed)) {
            switch (action) {
                case "left" -> Collections.rotate(bits, -1);
                case "right" -> Collections.rotate(bits, 1);
                default -> bits.set(0, 1 - bits.getFirst());
            }
            assertThat(act(world, action)).isEqualTo(bits.getFirst().toString());
        }
        assertThat(Arrays.stream(world.bits()).boxed().toList()).isEqualTo(bits);
    }

    @Property(tries = 10, seed = "1")
    void theGridIsPaintedAndSmeared(@ForAll long seed, @ForAll @IntRange(min = 2, max = 8) int size) {
        Grid world = new Grid(size, random(seed));
        NaiveGrid grid = new NaiveGrid(world.colours(), world.pose());
        for (String action : actions(world, MOVES, seed)) {
            assertThat(act(world, action)).isEqualTo(grid.actOnTorus(action));
        }
        assertThat(world.colours()).isEqualTo(grid.colours);
        assertThat(world.pose()).isEqualTo(grid.pose());
    }

    @Property(tries = 5, seed = "1")
    void theCubeTurnsAsACubeOfFaces(@ForAll long seed) {
        RubiksCube world = new RubiksCube(random(seed));
        NaiveCube cube = new NaiveCube(world);
        for (String action : actions(world, MOVES, seed)) {
            int[] front = cube.turn(action);
            List<String> colours = world.values();
            assertThat(act(world, action))
                    .isEqualTo(colours.get(front[2]) + " " + colours.get(front[1]) + " " + colours.get(front[4]));
        }
        assertThat(new NaiveCube(world)).usingRecursiveComparison().isEqualTo(cube);
    }

    @Property(tries = 10, seed = "1")
    void everyRandomShuffleIsAPermutation(@ForAll long seed, @ForAll @IntRange(min = 2, max = 50) int size) {
        RandomPermutation world = new RandomPermutation(size, 3, 2, random(seed));
        UpdateGraph graph = (UpdateGraph) world.truth();
        for (int action = 0; action < 3; action++) {
            Set<Integer> sources = new HashSet<>();
            for (int cell = 0; cell < size; cell++) {
                sources.add(graph.source(cell, action));
            }
            assertThat(sources).hasSize(size);
        }
        assertThat(Arrays.stream(Graphs.valuesOf(world)).sum()).isEqualTo(size / 2);
    }

    @Property(tries = 10, seed = "1")
    void aRestoredWorldIsDrawnAsItWas(@ForAll long seed) throws IOException {
        Grid grid = new Grid(5, random(seed));
        LittlePrince prince = new LittlePrince(random(seed));
        walk(grid, MOVES, seed);
        walk(prince, MOVES, seed);
        assertThat(restored(new Grid(5, random(seed)), grid).pose()).isEqualTo(grid.pose());
        assertThat(restored(new LittlePrince(random(seed)), prince).facesClockwise())
                .isEqualTo(prince.facesClockwise());
    }
}
