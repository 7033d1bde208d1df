package org.wander.learn.mind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.Wander;
import org.wander.bench.Device;
import org.wander.bench.Devices;
import org.wander.sim.RobotResult;
import org.wander.sim.Status;
import org.wander.sim.Until;

/** Devices that count, and the tester's promises about them. */
class DevicesTest {
    private static final int ENOUGH = 50_000;

    static Stream<Device> devices() {
        return Stream.of(
                Devices.login(5, "locked"),
                Devices.login(64, "denied"),
                Devices.lamp(64),
                Devices.session(30),
                Devices.vending(10),
                Devices.alarm(60),
                Devices.alarm(1000),
                Devices.buffer(50),
                Devices.link(20),
                Devices.clicker(100),
                Devices.printer(12, 35));
    }

    @ParameterizedTest
    @MethodSource("devices")
    void aCountIsFoundAndLearnedAndNotTakenForNoise(Device device) {
        RobotResult result = device.robot(1).maxTicks(2 * ENOUGH).learn().result();

        assertThat(result.status()).isEqualTo(Status.CONVERGED);
        assertThat(result.exact()).isTrue();
        assertThat(result.exactAt()).isLessThan(ENOUGH / 4);
        assertThat(result.modelSize())
                .isEqualTo(device.model().model().minimal().size());
        assertThat(result.findings().noise() + result.findings().slips()).isZero();
        assertThat(result.surprises()).isEmpty();
    }

    /** A commit fails if a watched key has been written, and neither of those steps shows anything itself. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void silentStepsThatShowOnlyLaterAreFound(int seed) {
        Device store = Device.of(
                "store",
                "begin watch write commit abort ping leave",
                (s, action) -> {
                    boolean isOpen = s[0] == 1;
                    if (action.equals("leave") || (isOpen && (action.equals("commit") || action.equals("abort")))) {
                        String answer = action.equals("commit") && s[1] == 2 ? "conflict" : action;
                        Arrays.fill(s, 0);
                        return answer;
                    }
                    s[0] = action.equals("begin") ? 1 : s[0];
                    s[1] += !isOpen && action.equals(s[1] == 0 ? "watch" : "write") && s[1] < 2 ? 1 : 0;
                    return isOpen ? "queued " + action : "ok " + action;
                },
                0,
                0);

        assertThat(store.robot(seed).maxTicks(ENOUGH).learn().result().exact()).isTrue();
    }

    /** A random machine of four states, in which one loop reads otherwise after so many laps in a row. */
    private static Device withHiddenCount(long seed) {
        Random random = new Random(seed);
        int[] targets = random.ints(12, 0, 4).toArray();
        int[] readings = random.ints(12, 0, 3).toArray();
        int state = random.nextInt(4);
        int counted = 3 * state + 1 + random.nextInt(2);
        int limit = 3 + random.nextInt(62);
        for (int from = 0; from < 4; from++) {
            targets[3 * from] = (from + 1) % 4;
            readings[3 * from] = 3 + from;
        }
        targets[counted] = state;
        return Device.of(
                "seed " + seed,
                "0 1 2",
                (s, action) -> {
                    int edge = 3 * s[0] + Integer.parseInt(action);
                    boolean isOver = edge == counted && s[1] == limit;
                    s[1] = edge == counted ? Math.min(limit, s[1] + 1) : 0;
                    s[0] = targets[edge];
                    return String.valueOf((readings[edge] + (isOver ? 1 : 0)) % 7);
                },
                0,
                0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void anyCountUpTo64OnAnyLoopIsFound(int seed) {
        RobotResult result =
                withHiddenCount(seed).robot(seed).maxTicks(ENOUGH).learn().result();

        assertThat(result.status()).isEqualTo(Status.CONVERGED);
        assertThat(result.exact()).isTrue();
    }

    private static Wander tested(Device device, String depth) {
        return device.robot(1).learner("auto", Map.of("testing", depth));
    }

    @Test
    void theResultSaysWhatWasRuledOutAndTheSettingMovesThatLine() {
        RobotResult light = tested(Devices.link(200), "light").learn().result();
        RobotResult deep = tested(Devices.link(1), "deep").learn().result();

        assertThat(light.findings().evidence()).contains("light testing", "Not ruled out: a higher count");
        assertThat(light.isKnownWrong()).isTrue();
        assertThat(light.ticks()).isLessThan(1000);
        assertThat(deep.findings().evidence())
                .containsPattern(
                        "within [2-9] further actions of any transition; a count of up to (25[6-9]|[3-9]\\d\\d) ");
        assertThat(deep.ticks()).isGreaterThan(10_000);
    }

    @Test
    void aConvergedRobotGoesOnToFindAHigherCount() {
        RobotResult result = tested(Devices.link(100), "light")
                .until(Until.MAX_TICKS)
                .maxTicks(1_500_000)
                .learn()
                .result();

        assertThat(result.surprises()).isNotEmpty();
        assertThat(result.exact()).isTrue();
    }

    @Test
    void aLearnerThatCannotCountNeverCallsATimerNoise() {
        RobotResult result = Devices.thermostat(30)
                .robot(1)
                .learner("diversity")
                .maxTicks(4000)
                .learn()
                .result();

        assertThat(result.findings().noise() + result.findings().slips()).isZero();
        assertThat(result.isKnownWrong()).isFalse();
    }

    /** Four of its eight messages, in order, open it. Until the last, all read the same. */
    private static Device handshake(String messages) {
        List<String> steps = List.of("hello", "cert", "key", "done");
        return Device.of(
                "handshake",
                messages + " restart",
                (s, action) -> {
                    int before = s[0];
                    boolean isInTurn =
                            before >= 0 && before < 4 && steps.get(before).equals(action);
                    s[0] = action.equals("restart") ? 0 : before == 4 ? 4 : isInTurn ? before + 1 : -1;
                    return action.equals("restart") ? "ok" : before == 0 ? "hi" : s[0] == 4 ? "data" : "silence";
                },
                0);
    }

    @Test
    void idleActionsAreTriedInTheirListedOrderAndNamed() {
        Device device = handshake("a b hello cert key done c d");
        RobotResult result = device.robot(1).learn().result();

        assertThat(result.exactAt()).isLessThan(10_000);
        assertThat(result.notes())
                .singleElement()
                .asString()
                .contains("never did anything of their own: 'a', 'b', 'c', 'd'.");
    }

    @Test
    void aSmallModelOfIdleActionsIsNotTrustedSoon() {
        Device device = handshake("done a key b cert c hello d");
        RobotResult result = Wander.in(device.actions(), device.box())
                .maxTicks(10_000)
                .learn()
                .result();

        assertThat(result.status() == Status.MAX_TICKS || result.modelSize() == 6)
                .isTrue();
    }
}
