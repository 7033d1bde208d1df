package org.wander.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.cli.Cli.wander;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.Wander;
import org.wander.WorldModel;
import org.wander.bench.Device;
import org.wander.bench.Devices;
import org.wander.cli.Cli.Outcome;
import org.wander.format.ModelJson;
import org.wander.learn.steps.Trial;
import org.wander.model.MealyMachine;
import org.wander.sim.RobotResult;
import org.wander.sim.Status;
import org.wander.sim.Trust;
import org.wander.store.SummaryFile;
import org.wander.world.RandomMealyWorld;

/** No result is lost or hidden, however a run ends. */
class KeptResultsTest {
    @TempDir
    Path temp;

    private Outcome run(Device device, Object... options) throws IOException {
        Path file = Files.writeString(temp.resolve("device.json"), ModelJson.write(device.model()));
        return wander(Stream.concat(Stream.of("run", "--path", file, "--out", temp.resolve("out")), Stream.of(options))
                .toArray());
    }

    private RobotResult result() {
        return SummaryFile.read(temp.resolve("out")).robots().getFirst();
    }

    /** A lamp that burns out after so many ticks. */
    private static Device bulb(int life) {
        return Device.of(
                "bulb",
                "press look",
                (s, action) -> {
                    s[0] = Math.min(life + 1, s[0] + 1);
                    s[1] ^= action.equals("press") ? 1 : 0;
                    return s[0] > life ? "timeout" : s[1] == 1 ? "on" : "off";
                },
                0,
                0);
    }

    @Test
    void aConvergedModelOutlastsItsDeviceAndATrapOutlastsAResume() throws IOException {
        Outcome outcome = run(bulb(5000), "--until", "max-ticks", "--max-ticks", 100_000);

        assertThat(outcome.exit()).isEqualTo(3);
        assertThat(outcome.out()).contains("trapped since tick 5,000", "100% of a trap");
        assertThat(WorldModel.load(temp.resolve("out/file/model-until-5001.json"))
                        .predict("press", "press"))
                .map(Object::toString)
                .containsExactlyInAnyOrder("on", "off");

        assertThat(wander("resume", temp.resolve("out"), "--max-ticks", 101_000).out())
                .contains("trapped since tick 5,000");
        assertThat(result().status()).isEqualTo(Status.TRAPPED);
    }

    @ParameterizedTest
    @ValueSource(ints = {4000, 5010})
    void aModelThatIsKnownToBeWrongIsSaidToBeUnderAnyGoal(int ticks) throws IOException {
        Device lamp = Device.of(
                "flickers late",
                "press look",
                (s, action) -> {
                    s[0] = s[0] < 5020 ? s[0] + 1 : 5001;
                    s[1] ^= action.equals("press") ? 1 : 0;
                    return s[0] == 5001 ? "flicker" : s[1] == 1 ? "on" : "off";
                },
                0,
                0);

        Outcome outcome = run(lamp, "--until", "max-ticks", "--max-ticks", ticks);

        assertThat(outcome.exit()).isEqualTo(3);
        assertThat(outcome.out()).contains(ticks < 5000 ? "its model is wrong" : "known to be wrong");
        assertThat(result().trust()).isEqualTo(ticks < 5000 ? Trust.PASSED : Trust.REFUTED);
    }

    @Test
    void aTimeLimitThatEndsAReplayLeavesTheRunAsItWas() throws IOException {
        Path folder = temp.resolve("out");
        run(Devices.buffer(20), "--max-ticks", 2500);
        String before = Files.readString(folder.resolve("summary.json"));

        Outcome cutShort = wander("resume", folder, "--max-ticks", 50_000, "--max-seconds", 0);

        assertThat(cutShort.exit()).isEqualTo(3);
        assertThat(cutShort.err()).contains("while file was replaying").doesNotContain("damaged");
        assertThat(folder.resolve("summary.json")).hasContent(before);
        assertThat(wander("resume", folder, "--max-ticks", 50_000).exit()).isZero();
        wander("run", "--path", temp.resolve("device.json"), "--out", temp.resolve("unbroken"));
        assertThat(folder.resolve("curve.csv")).hasSameTextualContentAs(temp.resolve("unbroken/curve.csv"));
    }

    @Test
    void anUnfinishedModelShowsNoBareHundredPercent() throws IOException {
        assertThat(run(Devices.lamp(1), "--max-ticks", 500).out()).contains("100% so far", "Unfinished");
    }

    @Test
    void aRunThatIsStoppedAnywhereSavesAMinimalModelThatPredicts() {
        for (int ticks = 200; ticks < 1000; ticks += 37) {
            WorldModel model = Wander.in(new RandomMealyWorld(30, 3, 4, Trial.random(1)))
                    .learner("states")
                    .maxTicks(ticks)
                    .learn()
                    .bestModel();
            MealyMachine machine = (MealyMachine) model.labelled().model();

            assertThat(machine.current()).isNotNegative();
            assertThat(machine.withoutDuplicates().size()).isEqualTo(machine.size());
        }
    }

    @Test
    void commandsWorkFromEveryStateThatTheRobotCouldBeIn() throws IOException {
        String machine = """
                {"kind": "mealy", "actions": ["look", "off", "press"], "sensors": ["lamp"], PLACE,
                 "next": [[0, 0, 1], [1, 0, 2], [2, 0, 2]],
                 "output": [[["dark"], ["dark"], ["dim"]], [["dim"], ["dark"], ["bright"]], [["bright"], ["dark"], ["bright"]]]}
                """;
        Path lit = Files.writeString(
                temp.resolve("lit.json"), machine.replace("PLACE", "\"current\": 1, \"possible\": [1, 2]"));
        Path lost = Files.writeString(temp.resolve("lost.json"), machine.replace("PLACE", "\"current\": null"));

        assertThat(wander("predict", lit, "look", "press", "look").out().lines())
                .containsExactly("?", "bright", "bright");
        assertThat(wander("predict", lost, "press", "off", "press").out().lines())
                .containsExactly("?", "dark", "dim");
        assertThat(wander("plan", lost, "dim").out().lines()).containsExactly("off", "press");
        assertThat(wander("diff", lit, lost, "--after", "off").exit()).isZero();
        WorldModel.load(lit).save(temp.resolve("again.json"));
        assertThat(WorldModel.load(temp.resolve("again.json")).predict(List.of("look", "press")))
                .hasToString("[?, bright]");
    }
}
