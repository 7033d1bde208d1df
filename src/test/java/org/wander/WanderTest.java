package org.wander;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.model.InputException;
import org.wander.sim.Robot;
import org.wander.sim.Status;
import org.wander.sim.Until;
import org.wander.world.Register;
import org.wander.world.World;
import sim.engine.SimState;

class WanderTest {
    private static final List<String> ACTIONS = List.of("up", "down");
    private static final List<String> SENSORS = List.of("zero", "parity");

    /** Counts round to six, and notes every action. */
    private static final class Counter {
        final List<String> taken = new ArrayList<>();
        int count;

        List<String> act(String action) {
            taken.add(action);
            count = Math.floorMod(count + (action.equals("up") ? 1 : -1), 6);
            return List.of(count == 0 ? "yes" : "no", count % 2 == 0 ? "even" : "odd");
        }

        Wander wander() {
            return Wander.in(ACTIONS, SENSORS, this::act);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "diversity", "homing"})
    void aSavedModelPredictsAndPlansForTheWorldAsItWasLeft(String learner, @TempDir Path folder) throws IOException {
        Counter counter = new Counter();
        Outcome outcome = counter.wander().learner(learner).learn();
        assertThat(outcome.result().ticks()).isEqualTo(counter.taken.size());
        outcome.model().save(folder.resolve("model.json"));
        WorldModel model = WorldModel.load(folder.resolve("model.json"));

        List<String> walk = new Random(1).ints(200, 0, 2).mapToObj(ACTIONS::get).toList();
        List<Reading> predicted = model.predict(walk);
        for (int step = 0; step < walk.size(); step++) {
            List<String> real = counter.act(walk.get(step));
            assertThat(predicted.get(step).known()).isEqualTo(Map.of("zero", real.get(0), "parity", real.get(1)));
        }

        model.after(walk).plan(Map.of("zero", "yes")).orElseThrow().forEach(counter::act);
        assertThat(counter.count).isZero();
        assertThat(model.plan(Map.of("zero", "yes", "parity", "odd"))).isEmpty();
        assertThat(model.plan(Map.of("zero", "never read"))).isEmpty();
    }

    @Test
    void theSeedDecidesTheActions() {
        assertThat(actionsWith(5)).isEqualTo(actionsWith(5)).isNotEqualTo(actionsWith(6));
    }

    private static List<String> actionsWith(long seed) {
        Counter counter = new Counter();
        counter.wander().seed(seed).learn();
        return counter.taken;
    }

    @Test
    void anUnfinishedModelMustBeAskedForByName() {
        Outcome outcome = new Counter().wander().maxTicks(3).learn();

        assertThat(outcome.isLearned()).isFalse();
        assertThatThrownBy(outcome::model).hasMessageContaining("max-ticks at tick 3");
        assertThat(outcome.bestModel().actions()).isEqualTo(ACTIONS);
    }

    @Test
    void whatTheWorldThrewIsTheCause() {
        RuntimeException jam = new IllegalStateException("jammed");
        Outcome outcome = Wander.in(ACTIONS, action -> {
                    throw jam;
                })
                .learn();

        assertThat(outcome.result().status()).isEqualTo(Status.FAILED);
        assertThatThrownBy(outcome::model)
                .hasMessageContaining("jammed")
                .rootCause()
                .isSameAs(jam);
        Reading unknown = outcome.bestModel().predict("up").getFirst();
        assertThat(unknown.value()).isEmpty();
        assertThat(unknown).hasToString("?");
    }

    @Test
    void anInterruptEndsTheRunAndIsKept() {
        Outcome outcome = Wander.in(ACTIONS, action -> {
                    Thread.currentThread().interrupt();
                    return "ok";
                })
                .learn();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(outcome.result().status()).isEqualTo(Status.INTERRUPTED);
        assertThat(outcome.result().ticks()).isEqualTo(1);
    }

    @Test
    void aSimulatedWorldCanBeLearnedUntilExact() {
        Register register = new Register(4, RandomSource.SPLIT_MIX_64.create(1L));
        Outcome outcome = Wander.in(register).until(Until.EXACT).learn();

        assertThat(outcome.result().exact()).isTrue();
        assertThat(outcome.model().toDot()).startsWith("digraph");
    }

    @Test
    void aRobotInAnotherModelActsAsItWouldAloneAndLeavesItsGeneratorBe() {
        Counter counter = new Counter();
        Robot robot = counter.wander().seed(5).robot("robot");
        SimState host = new SimState(9);
        host.start();
        host.schedule.scheduleRepeating(robot);
        SimState empty = new SimState(9);
        empty.start();

        List<String> alone = actionsWith(5);
        for (int step = 0; step < alone.size() + 10; step++) {
            host.schedule.step(host);
        }

        assertThat(counter.taken).isEqualTo(alone);
        assertThat(Outcome.of(robot).isLearned()).isTrue();
        assertThat(host.random.nextLong()).isEqualTo(empty.random.nextLong());
    }

    @Test
    void learnerSettingsReachTheLearner() {
        Outcome outcome = new Counter()
                .wander()
                .learner("homing", Map.of("max-states", 2))
                .maxTicks(5000)
                .learn();

        assertThat(outcome.result().learner()).isEqualTo("homing (max-states 2)");
        assertThat(outcome.isLearned()).isFalse();
    }

    @Test
    void mistakesAreNamedAtOnce(@TempDir Path folder) throws IOException {
        Wander wander = new Counter().wander();
        assertRefused(() -> wander.learner("diversty"), "did you mean 'diversity'");
        assertRefused(() -> wander.learner("homing", Map.of("max-state", 2)), "did you mean 'max-states'");
        assertRefused(() -> wander.learner("homing", Map.of("max-states", 0)), "must be a whole number");
        assertRefused(() -> wander.maxTicks(0), "1 or more");
        assertRefused(() -> new Counter().wander().learner("oracle").learn(), "needs a teacher");
        assertRefused(() -> new Counter().wander().until(Until.EXACT).learn(), "needs a simulated world");

        WorldModel model = wander.learn().model();
        assertRefused(() -> model.predict("upp"), "did you mean 'up'");
        assertRefused(() -> model.plan(Map.of("parit", "odd")), "did you mean 'parity'");
        assertRefused(() -> model.plan("odd"), "several sensors");
        assertRefused(() -> model.predict("up").getFirst().value("zer"), "did you mean 'zero'");

        Path broken = Files.writeString(folder.resolve("broken.json"), "{");
        assertRefused(() -> WorldModel.load(broken), "broken.json");
    }

    private static void assertRefused(Runnable mistake, String message) {
        assertThatThrownBy(mistake::run).isInstanceOf(InputException.class).hasMessageContaining(message);
    }

    @Test
    void makesAWorldOfAnyTypeAndListsDifferences() {
        try (World server =
                Wander.world("socket", Map.of("address", "127.0.0.1:1", "actions", Map.of("ping", "PING")))) {
            assertThat(server.actions()).containsExactly("ping", "reconnect");
        }
        WorldModel before = Wander.in(List.of("ask"), action -> "no").learn().bestModel();
        WorldModel after = Wander.in(List.of("ask"), action -> "nope").learn().bestModel();

        assertThat(before.differences(after)).singleElement().satisfies(difference -> {
            assertThat(difference.actions()).containsExactly("ask");
            assertThat(difference.second()).hasToString("nope");
            assertThat(difference.isWording()).isTrue();
        });
    }
}
