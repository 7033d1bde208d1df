package org.wander.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.wander.Wander;
import org.wander.WorldModel;
import org.wander.bench.VerifyFigures;
import org.wander.cli.Cli;
import org.wander.learn.steps.Trial;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.verify.Verification.Failure;
import org.wander.world.CarRadio;
import org.wander.world.RandomMealyWorld;
import org.wander.world.RubiksCube;
import org.wander.world.SimulatedWorld;
import org.wander.world.disturbed.SmallChange;

class VerifierTest {

    @TempDir
    Path folder;

    private Path door(String name, String target, String reading) throws IOException {
        return Files.writeString(folder.resolve(name), """
            digraph { __start0 -> shut
            shut -> shut [label="reset/ok"]; shut -> free [label="card/beep"]; shut -> shut [label="push/locked"]
            free -> shut [label="reset/ok"]; free -> free [label="card/beep"]; free -> %s [label="push/%s"] }""".formatted(target, reading));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
    void aMachinePassesFromAnyStateAndAFaultGivesAStretchThatNoStateExplains(int seed) {
        LabelledModel model = new RandomMealyWorld(12, 3, 2, Trial.random(seed)).labelledTruth();
        MealyMachine machine = (MealyMachine) model.model();

        assertThat(VerifyFigures.verify(model, model.with(machine.withCurrent(seed)), seed)
                        .hasPassed())
                .isTrue();

        List<Failure> failures = VerifyFigures.verify(model, VerifyFigures.withOneFault(model, new Random(seed)), seed)
                .failures();
        assertThat(failures)
                .isNotEmpty()
                .noneMatch(failure -> IntStream.range(0, machine.size())
                        .anyMatch(state -> reads(model.with(machine.withCurrent(state)), failure)));
    }

    private static boolean reads(LabelledModel model, Failure failure) {
        int[] actions =
                failure.actions().stream().mapToInt(model.actions()::indexOf).toArray();
        return IntStream.range(0, actions.length)
                .allMatch(tick -> model.values()
                        .get(model.model().lastReading(Arrays.copyOf(actions, tick + 1))[0])
                        .equals(failure.readings().get(tick).getFirst()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cube", "radio"})
    void anUpdateGraphPassesWithOtherValuesAndFailsWithOtherEdges(String name) {
        SimulatedWorld world = name.equals("cube") ? new RubiksCube(Trial.random(1)) : new CarRadio(Trial.random(1));
        LabelledModel model = world.labelledTruth();
        LabelledModel later = model.with(model.model().afterRandomWalk(100, Trial.random(2)));

        assertThat(VerifyFigures.verify(model, later, 1).hasPassed()).isTrue();
        assertThat(VerifyFigures.verify(
                                model,
                                SmallChange.seeded(Trial.random(3)).apply(later).world(),
                                1)
                        .failures())
                .isNotEmpty();
    }

    @Test
    void theCommandPrintsWhatReproducesAFailureAndReportsItInXml() throws Exception {
        Path model = door("model.dot", "shut", "open");
        Path report = folder.resolve("reports/door.xml");

        assertThat(Cli.wander("verify", model, model, "--testing", "light").out())
                .contains("passed after", "light testing");
        assertThat(Cli.wander("verify", model, model).exit()).isZero();
        assertThat(Cli.wander("verify", model, door("stays.dot", "free", "open"))
                        .out())
                .contains("reset card push push\n    the model reads locked\n    the world reads open");
        assertThat(Cli.wander("verify", model, door("odd.dot", "shut", "<b>&\u0007"), "--junit", report)
                        .exit())
                .isEqualTo(1);

        Element suite = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getDocumentElement();
        assertThat(suite.getAttribute("failures")).isEqualTo("1");
        assertThat(suite.getElementsByTagName("failure").item(0).getTextContent())
                .contains("reset card push", "<b>&");
    }

    @Test
    void testsThatDoNotFinishAreNoPass() throws IOException {
        Path model = door("model.dot", "shut", "open");

        assertThat(Cli.wander("verify", model, model, "--max-ticks", 20).exit()).isEqualTo(3);
        assertThat(Cli.wander("verify", model, "--world", "register").exit()).isEqualTo(2);
        Verification broken = Wander.in(List.of("reset", "card", "push"), action -> {
                    throw new IllegalStateException("unplugged");
                })
                .verify(WorldModel.load(model));
        assertThat(broken.hasPassed()).isFalse();
        assertThat(broken.remark()).contains("unplugged");
    }

    @Test
    void aModelMostOfWhichFallsOutOfReachIsUndecided() throws IOException {
        Path fuse = Files.writeString(folder.resolve("fuse.dot"), """
                digraph { __start0 -> a; a -> b [label="x/1"]; b -> c [label="x/2"]; c -> c [label="x/dead"] }""");

        assertThat(Cli.wander("verify", fuse, fuse).exit()).isEqualTo(3);
    }
}
