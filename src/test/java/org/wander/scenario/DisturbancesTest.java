package org.wander.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.wander.world.Walks.act;
import static org.wander.world.Walks.actions;
import static org.wander.world.Walks.random;
import static org.wander.world.Walks.restored;
import static org.wander.world.Walks.walk;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.model.Comparison;
import org.wander.model.InputException;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.world.EndlessRegister;
import org.wander.world.ModelWorld;
import org.wander.world.Resumable;
import org.wander.world.SimulatedWorld;
import org.wander.world.SpinningGrid;
import org.wander.world.TextWorld;
import org.wander.world.World;
import org.wander.world.disturbed.DisturbedWorld;

class DisturbancesTest {
    private static final Map<String, String> FILES = Map.of(
            "old.dot", "digraph { s -> s [label=\"a/one\"]; s -> s [label=\"b/two\"] }",
            "new.dot", "digraph { s -> s [label=\"b/three\"]; s -> s [label=\"a/two\"] }");

    private static Settings settings(String... namesAndValues) {
        Map<String, List<String>> typed = new HashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            typed.put(namesAndValues[i], List.of(namesAndValues[i + 1]));
        }
        return new Settings(typed, FILES, Path.of(""));
    }

    private static World disturb(World world, String... settings) {
        return Disturbances.apply(world, settings(settings), random(1));
    }

    private static SimulatedWorld world(String type, long seed, String... settings) {
        World plain = Types.world(type).factory().create(settings(), random(seed));
        return (SimulatedWorld) Disturbances.apply(plain, settings(settings), random(-seed));
    }

    @Test
    void anUndisturbedWorldIsItself() {
        World world = world("grid", 1);
        assertThat(disturb(world, "noise", "0")).isSameAs(world);
        assertThat(DisturbedWorld.unwrap(disturb(world, "noise", "0.1", "skip", "0.1")))
                .isSameAs(world);
    }

    @Test
    void noiseGivesEachOtherValueAlikeAndLeavesTheWorldAlone() {
        SimulatedWorld clean = world("car-radio", 1);
        SimulatedWorld noisy = world("car-radio", 1, "noise", "0.1");
        List<String> right = walk(clean, 20_000, 1);
        List<String> read = walk(noisy, 20_000, 1);
        List<Integer> shifts = IntStream.range(0, right.size())
                .mapToObj(i -> Math.floorMod(
                        clean.values().indexOf(read.get(i)) - clean.values().indexOf(right.get(i)), 3))
                .toList();
        assertThat(Collections.frequency(shifts, 1)).isBetween(900, 1100);
        assertThat(Collections.frequency(shifts, 2)).isBetween(900, 1100);
        assertThat(Comparison.agree(noisy.truth(), clean.truth())).isTrue();
    }

    @Test
    void aSkippedActionNeverArrivesAndRepeatsTheLastReading() {
        List<String> arrived = new ArrayList<>();
        World world = disturb(
                TextWorld.of(List.of("go"), action -> {
                    arrived.add(action);
                    return "count " + arrived.size();
                }),
                "skip",
                "0.25");
        for (String action : actions(world, 2000, 1)) {
            assertThat(act(world, action)).isEqualTo("count " + arrived.size());
        }
        assertThat(arrived.size()).isBetween(1430, 1570);
        assertThat(world.remarks()).containsExactly("Actions that the world skipped: " + (2000 - arrived.size()) + ".");
    }

    @Test
    void aDisturbedTextWorldCanBeResumedButNotInspected() {
        World world = disturb(TextWorld.of(List.of("go"), action -> "ok"), "noise", "1");
        assertThat(world).isNotInstanceOf(SimulatedWorld.class);
        ((Resumable) world).resumeValues(List.of("earlier"));
        assertThat(act(world, "go")).isEqualTo("earlier");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"little-prince", "car-radio", "grid", "register", "rubiks-cube", "walled-room", "switched-radio"
            })
    void aChangeComesOnTimeLastsAndKeepsTheWorldWhole(String type) {
        for (long seed = 1; seed <= 4; seed++) {
            SimulatedWorld steady = world(type, seed);
            SimulatedWorld changing = world(type, seed, "change-at", "100");
            assertThat(walk(changing, 99, seed)).isEqualTo(walk(steady, 99, seed));
            assertThat(changing.remarks()).singleElement().asString().contains("not yet changed");

            walk(changing, 1, seed);
            walk(steady, 1, seed);
            assertThat(changing.remarks()).singleElement().asString().startsWith("At tick 100, the world changed");
            assertThat(Comparison.agree(changing.truth(), steady.truth())).isFalse();

            walk(changing, 5000, seed);
            assertThat(changing.truth().minimal().size())
                    .isGreaterThanOrEqualTo(steady.truth().minimal().size());
        }
    }

    @Test
    void aMachineOfOneStateChangesWhatItReads() {
        MealyMachine constant = new MealyMachine(1, 1, new int[] {0}, new int[] {0}, 0);
        World plain = new ModelWorld(new LabelledModel(constant, List.of("go"), List.of("s"), List.of("old", "new")));
        assertThat(walk(disturb(plain, "change-at", "2"), 3, 1)).containsExactly("old", "new", "new");
    }

    @Test
    void aWorldChangesToAFileByTheNamesOfItsActionsAndValues() {
        Settings settings =
                settings("path", "old.dot", "restart-action", "r", "change-at", "2", "change-to", "new.dot");
        World world =
                Disturbances.apply(Types.world("file").factory().create(settings, random(1)), settings, random(1));
        List<String> valuesBefore = List.copyOf(world.values());
        assertThat(Stream.of("a", "a", "b", "r").map(action -> act(world, action)))
                .containsExactly("one", "two", "three", "ok");
        assertThat(world.values()).startsWith(valuesBefore.toArray(String[]::new));
        assertThat(world.remarks()).containsExactly("At tick 2, the world changed to new.dot.");
    }

    @Test
    void aChangeToAFileNeedsATickAndTheSameActions() {
        assertThatThrownBy(() -> world("grid", 1, "change-to", "new.dot")).hasMessageContaining("needs 'change-at'");
        assertThatThrownBy(() -> world("grid", 1, "change-to", "new.dot", "change-at", "5"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("whose actions are");
    }

    @Test
    void skippedTicksCountTowardAChange() {
        SimulatedWorld world = world("register", 1, "skip", "0.9", "change-at", "100");
        walk(world, 100, 1);
        assertThat(world.remarks().getFirst()).startsWith("At tick 100");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 99, 100, 300})
    void aRestoredWorldCarriesOnAlike(int savedAt) throws IOException {
        String[] all = {"noise", "0.2", "skip", "0.2", "change-at", "100"};
        for (String type : List.of("grid", "walled-room")) {
            SimulatedWorld original = world(type, 1, all);
            walk(original, savedAt, 1);
            SimulatedWorld copy = restored(world(type, 1, all), original);
            assertThat(walk(copy, 500, 2)).isEqualTo(walk(original, 500, 2));
            assertThat(copy.remarks()).isEqualTo(original.remarks());
        }
    }

    @Test
    void onlyAFullyKnownWorldCanChange() {
        for (World world : List.of(
                new SpinningGrid(3, random(1)),
                new EndlessRegister(random(1)),
                TextWorld.of(List.of("go"), action -> "ok"))) {
            assertThatThrownBy(() -> disturb(world, "change-at", "5")).isInstanceOf(InputException.class);
        }
    }
}
