package org.wander.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;
import org.wander.format.ModelJson;
import org.wander.format.Samples;
import org.wander.model.Comparison;
import org.wander.model.InputException;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.Reachability;
import org.wander.model.SmallModels;
import org.wander.model.UpdateGraph;
import org.wander.world.Restart;
import org.wander.world.SimulatedWorld;

class MachineWorldsTest {
    @Test
    void aTrapIsAnnouncedAndThenMeasured() {
        SimulatedWorld world = file(Samples.text("trap.dot"), Map.of());
        assertThat(world.warnings())
                .singleElement()
                .asString()
                .contains("1 of the 4 states", "broken", "restart-action");
        assertThat(world.remarks()).isEmpty();

        assertThat(act(world, "card", "push", "kick")).isEqualTo("crack");
        assertThat(world.remarks()).singleElement().asString().contains("can still reach 1 of the 4 states");
    }

    @Test
    void aTrapInAnUpdateGraphIsAnnouncedToo() {
        UpdateGraph fuse = new UpdateGraph(new int[][] {{0, 1}, {1, 1}}, new int[] {0}, new int[] {0, 1});
        String text = ModelJson.write(
                new LabelledModel(fuse, List.of("look", "blow"), List.of("fuse"), List.of("whole", "blown")));

        assertThat(file(text, Map.of()).warnings()).singleElement().asString().contains("1 of the 2 states");
        assertThat(file(text, Map.of("restart-action", List.of("mend"))).warnings())
                .isEmpty();
    }

    @Test
    void aRestartLeadsOutOfATrap() {
        SimulatedWorld world = file(Samples.text("trap.dot"), Map.of("restart-action", List.of("again")));
        assertThat(world.warnings()).isEmpty();
        assertThat(act(world, "card", "push", "kick", "again")).isEqualTo("ok");
        assertThat(act(world, "push")).isEqualTo("locked");
        assertThat(world.remarks()).isEmpty();
    }

    @Test
    void aRestartChangesNothingElseInEitherKindOfModel() {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            Model plain = SmallModels.random(random, 2, 2, 0);
            LabelledModel labelled = Restart.addTo(
                    new LabelledModel(plain, List.of("a", "b"), List.of("s", "t"), List.of("x", "y", "z")), "restart");
            Model restartable = labelled.model();
            Model expected = plain;
            for (int action : random.ints(20, 0, 3).toArray()) {
                int ok = labelled.values().indexOf("ok");
                assertThat(restartable.lastReading(action))
                        .isEqualTo(action == 2 ? new int[] {ok, ok} : expected.lastReading(action));
                expected = action == 2 ? plain : expected.after(action);
                restartable = restartable.after(action);
            }
        }
    }

    @Test
    void whatCannotBeAWorldIsRefused() {
        assertThatThrownBy(() -> file(Samples.text("plain.dot"), Map.of("restart-action", List.of("kick"))))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("already has an action 'kick'");
        LabelledModel blank = new LabelledModel(MealyMachine.blank(1, 1), List.of("go"), List.of("s"), List.of());
        assertThatThrownBy(() -> file(ModelJson.write(blank), Map.of()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("does not know what follows go");
    }

    @Test
    void theExampleProtocolIsCompleteAndMinimal() throws IOException {
        String text = Files.readString(Path.of("scenarios/machines/mail-server.dot"));
        SimulatedWorld world = file(text, Map.of("restart-action", List.of("restart")));
        assertThat(world.warnings()).isEmpty();
        assertThat(world.truth().minimal().size()).isEqualTo(13);
    }

    @Test
    void randomMachinesAreSeededAndStronglyConnected() {
        for (int size : IntStream.rangeClosed(1, 40).toArray()) {
            Reachability reachable = new Reachability(randomMachine(size, 1 + size % 3, size));
            assertThat(reachable.count()).isEqualTo(size);
            assertThat(reachable.trapped()).isEmpty();
        }
        assertThat(Comparison.agree(randomMachine(50, 2, 1), randomMachine(50, 2, 1)))
                .isTrue();
        assertThat(Comparison.agree(randomMachine(50, 2, 1), randomMachine(50, 2, 2)))
                .isFalse();
    }

    private static MealyMachine randomMachine(int size, int actions, long seed) {
        Map<String, List<String>> typed = Map.of("size", List.of("" + size), "actions", List.of("" + actions));
        return (MealyMachine) create("random-mealy", new Settings(typed, Map.of(), Path.of("")), seed)
                .truth();
    }

    private static SimulatedWorld file(String text, Map<String, List<String>> more) {
        Map<String, List<String>> typed = new HashMap<>(more);
        typed.put("path", List.of("machine"));
        return create("file", new Settings(typed, Map.of("machine", text), Path.of("")), 1);
    }

    private static SimulatedWorld create(String name, Settings settings, long seed) {
        WorldType type = Names.require("world type", name, new MachineWorlds().worlds(), WorldType::name);
        return (SimulatedWorld) type.factory().create(settings, RandomSource.SPLIT_MIX_64.create(seed));
    }

    private static String act(SimulatedWorld world, String... actions) {
        int[] reading = new int[1];
        for (String action : actions) {
            world.act(world.actions().indexOf(action), reading);
        }
        return world.values().get(reading[0]);
    }
}
