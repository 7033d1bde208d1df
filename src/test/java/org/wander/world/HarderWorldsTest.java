package org.wander.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.world.Walks.act;
import static org.wander.world.Walks.actions;
import static org.wander.world.Walks.random;
import static org.wander.world.Walks.saved;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.model.Model;
import org.wander.model.Simulator;
import org.wander.model.UpdateGraph;

/** The worlds that chapter 5 of the thesis leaves open. */
class HarderWorldsTest {
    private static final int MOVES = 500;

    @Property(tries = 10, seed = "1")
    void wallsStopTheRobot(@ForAll long seed, @ForAll @IntRange(min = 1, max = 6) int size) {
        WalledRoom world = new WalledRoom(size, random(seed));
        NaiveGrid room = new NaiveGrid(world.colours(), world.pose());
        for (String action : actions(world, MOVES, seed)) {
            assertThat(act(world, action)).isEqualTo(room.actInRoom(action));
        }
        assertThat(world.pose()).isEqualTo(room.pose());
    }

    @Property(tries = 10, seed = "1")
    void aRadioThatIsOffIgnoresItsControls(@ForAll long seed) {
        SwitchedRadio world = new SwitchedRadio(random(seed));
        NaiveRadio radio = new NaiveRadio(world.station(), world.preset(1), world.preset(2));
        boolean on = world.isOn();
        for (String action : actions(world, MOVES, seed)) {
            on ^= action.equals("power");
            assertThat(act(world, action)).isEqualTo(on ? radio.press(action) : "silence");
        }
        assertThat(world.truth().minimal().size()).isEqualTo(54);
    }

    @Test
    void aSpinOnlyTurnsTheRobotAndMayFaceAnyWay() {
        SpinningGrid world = new SpinningGrid(5, random(1));
        int[][] colours = world.colours();
        Set<Integer> turns = new HashSet<>();
        for (int spin = 0; spin < 50; spin++) {
            Pose before = world.pose();
            String seen = act(world, "spin");
            NaiveGrid grid = new NaiveGrid(colours, world.pose());
            grid.actOnTorus("left");
            assertThat(seen).isEqualTo(grid.actOnTorus("right"));
            turns.add(Math.floorMod(world.pose().heading().compareTo(before.heading()), 4));
        }
        assertThat(turns).hasSize(4);
        assertThat(world.colours()).isEqualTo(colours);
    }

    /** Three constants and the robot's own square stay known, and on an even torus the farthest square too. */
    @ParameterizedTest
    @CsvSource({"5, 4", "4, 5"})
    void aSpinHidesAllThatATurnWouldMove(int size, int stillKnown) {
        UpdateGraph truth = (UpdateGraph) new SpinningGrid(size, random(1)).truth();
        int spin = truth.actionCount() - 1;
        assertThat(IntStream.range(0, truth.size()).filter(c -> truth.source(c, spin) != Model.UNKNOWN))
                .hasSize(stillKnown);
    }

    @Property(tries = 5, seed = "1")
    void theEndlessTapeKeepsEveryBit(@ForAll long seed) {
        EndlessRegister world = new EndlessRegister(random(seed));
        EndlessRegister untouched = new EndlessRegister(random(seed));
        Map<Integer, Integer> tape = new HashMap<>();
        int head = 0;
        for (String action : actions(world, 10_000, seed)) {
            head += action.equals("left") ? 1 : action.equals("right") ? -1 : 0;
            int bit = tape.computeIfAbsent(head, untouched::bit) ^ (action.equals("flip") ? 1 : 0);
            tape.put(head, bit);
            assertThat(act(world, action)).isEqualTo(String.valueOf(bit));
        }
        assertThat(IntStream.range(-1000, 1000).map(untouched::bit).sum()).isBetween(900, 1100);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void theEndlessTapeIsKnownAsFarAsItsReachAndNoFurther(int shift) {
        EndlessRegister world = new EndlessRegister(random(1));
        Simulator truth = world.truth().simulator();
        int[] predicted = new int[1];
        int[] reading = new int[1];
        for (int move = 1; move <= 3 * EndlessRegister.REACH; move++) {
            truth.step(shift, predicted);
            world.act(shift, reading);
            assertThat(predicted[0]).isEqualTo(move <= EndlessRegister.REACH ? reading[0] : Model.UNKNOWN);
        }
        assertThat(world.isFinite()).isFalse();
    }

    @Test
    void aLongWalkOnTheEndlessTapeLeavesLittleToSave() throws IOException {
        EndlessRegister world = new EndlessRegister(random(1));
        UniformRandomProvider random = random(2);
        int[] reading = new int[1];
        for (int move = 0; move < 1_000_000; move++) {
            world.act(random.nextInt(3), reading);
        }
        assertThat(saved(world).length).isLessThan(2000);
    }
}
