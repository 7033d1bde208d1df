package org.wander.learn.mind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.Outcome;
import org.wander.Wander;
import org.wander.bench.Device;
import org.wander.bench.Devices;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.sim.Status;

class TrapsTest {
    /** Whether some state of the model predicts the first readings of the run. */
    private static boolean predictsFromSomeState(LabelledModel labelled, List<String> actions, List<String> readings) {
        MealyMachine machine = (MealyMachine) labelled.model();
        return IntStream.range(0, machine.size()).anyMatch(start -> {
            int state = start;
            for (int tick = 0; tick < actions.size(); tick++) {
                int action = labelled.actions().indexOf(actions.get(tick));
                if (machine.output(state, action, 0) != labelled.values().indexOf(readings.get(tick))) {
                    return false;
                }
                state = machine.next(state, action);
            }
            return true;
        });
    }

    private static Outcome learnKeepingThePast(Device device, String learner, long seed) {
        List<String> actions = new ArrayList<>();
        List<String> readings = new ArrayList<>();
        UnaryOperator<String> box = device.box();
        Outcome outcome = Wander.in(device.actions(), action -> {
                    actions.add(action);
                    readings.add(box.apply(action));
                    return readings.getLast();
                })
                .learner(learner)
                .seed(seed)
                .maxTicks(200_000)
                .learn();
        assertThat(outcome.result().status()).isEqualTo(Status.TRAPPED);
        assertThat(outcome.isLearned()).isFalse();
        assertThat(predictsFromSomeState(outcome.bestModel().labelled(), actions, readings))
                .as("the model keeps the whole run")
                .isTrue();
        return outcome;
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "states", "diversity"})
    void aClosedConnectionIsATrapWithItsTickAndAction(String learner) {
        Device server = Device.of(
                "server",
                "ping quit",
                (s, action) -> {
                    String reading = s[0] == 1 ? "closed" : action.equals("quit") ? "bye" : "pong";
                    s[0] = action.equals("quit") ? 1 : s[0];
                    return reading;
                },
                0);

        Outcome outcome = learnKeepingThePast(server, learner, 1);

        assertThat(outcome.toString()).containsPattern("trapped since tick \\d, when it took 'quit'.*Add an action");
    }

    @Test
    void aTrapThatATestOfCountsSpringsKeepsTheModelFromBefore() {
        Device login = Devices.login(30, "locked");
        Device forGood = new Device("no unlock", List.of("good", "bad", "logout"), login.start(), login.step());

        assertThat(learnKeepingThePast(forGood, "auto", 1).toString()).contains("'bad'");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void aWorldThatStillVariesIsATrapIfMostOfItIsGone(int seed) {
        learnKeepingThePast(Devices.vending(10, "coin buy refund"), "auto", seed);
    }

    @Test
    void aDeadDeviceIsSaidNeverToVary() {
        Outcome outcome = Wander.in(List.of("a", "b"), action -> "timeout").learn();

        assertThat(outcome.result().status()).isEqualTo(Status.TRAPPED);
        assertThat(outcome.toString()).contains("The answer never varied");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 40})
    void aStartUpTransientIsOnlyANote(int ticks) {
        Device lamp = Device.of(
                "lamp",
                "press look",
                (s, action) -> {
                    if (s[0] < ticks) {
                        s[0]++;
                        return "booting";
                    }
                    s[1] ^= action.equals("press") ? 1 : 0;
                    return s[1] == 1 ? "on" : "off";
                },
                0,
                0);

        Outcome outcome = lamp.robot(1).learn();

        assertThat(outcome.isLearned()).isTrue();
        assertThat(outcome.result().notes()).anyMatch(note -> note.contains("up to tick " + ticks + ","));
    }
}
