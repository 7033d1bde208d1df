package org.wander.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.model.SmallModels;
import org.wander.model.UpdateGraph;

class DotWriterTest {
    private static final List<String> AWKWARD = List.of(
            "a",
            "n",
            "0",
            "-",
            ",",
            " ",
            "\\",
            "\"",
            "/",
            "|",
            "?",
            "&",
            "&amp;",
            "&#47;",
            "<b>",
            "{",
            "}",
            ";",
            "]",
            "#",
            "//",
            "/*",
            "\n",
            "\r",
            "\t",
            "\0",
            "\\n",
            "\\N",
            "\\u0041",
            "\u00a0",
            "\u2028",
            "\ufeff",
            "\uffff",
            "é",
            "門",
            "😀",
            "\ud800",
            ":0.5",
            "__start0",
            "undefined",
            "x".repeat(98));

    @Test
    void modelsReadBackEqualWhateverTheirNames() {
        Random random = new Random(1);
        for (int i = 0; i < 1500; i++) {
            LabelledModel model = awkwardModel(random);
            String json = ModelJson.write(model);
            assertThat(ModelJson.write(saveAndRead(json))).isEqualTo(json);
            assertThat(saveAndRead(json).actions()).isEqualTo(model.actions());
            if (model.model() instanceof MealyMachine) {
                String dot = DotWriter.write(model);
                assertThat(ModelJson.write(saveAndRead(dot))).as(dot).isEqualTo(json);
            }
        }
    }

    @Test
    void graphvizAcceptsModelsWhateverTheirNames(@TempDir Path folder) throws Exception {
        Random random = new Random(2);
        String huge = "門\"".repeat(10_000);
        LabelledModel wide = new LabelledModel(
                new MealyMachine(1, 1, new int[] {1, 0}, new int[2], 0), List.of(huge), List.of("s"), List.of("v"));
        String graphs = Stream.concat(
                        Stream.generate(() -> awkwardModel(random)).limit(100), Stream.of(wide))
                .map(DotWriter::write)
                .collect(Collectors.joining());
        Path file = Files.writeString(folder.resolve("all.dot"), graphs);

        Process dot = start(new ProcessBuilder("dot", "-Tsvg", file.toString())
                .redirectOutput(folder.resolve("all.svg").toFile()));

        assertThat(new String(dot.getErrorStream().readAllBytes(), UTF_8).lines())
                .filteredOn(line -> line.matches("(Error|Warning).*"))
                .isEmpty();
        assertThat(dot.waitFor()).isZero();
        assertThat(saveAndRead(DotWriter.write(wide)).actions()).containsExactly(huge);
    }

    @Test
    void ordinaryNamesAreWrittenAsOtherToolsExpect() {
        assertThat(DotWriter.write(Samples.read("slash-in-output.dot").model()))
                .contains("s0 -> s1 [label=\"card/beep\"];", "[label=\"push/slam / 2|3 dB\"]", "__start0 -> s0;");
    }

    @Test
    void classesShowTheirShortestTestsAndValues() {
        String dot = DotWriter.write(ring(8));
        assertThat(dot)
                .contains("c0 [label=\"c0: lamp\\n= on\", style=\"rounded,bold,filled\"")
                .contains("c2 [label=\"c2: turn turn lamp\\n= off\"];")
                .contains("c7 [label=\"c7: turn, then as c6\\n= off\"];")
                .contains("c1 -> c0 [label=\"turn\"];");
        assertThatThrownBy(() -> saveAndRead(dot)).hasMessageContaining("use the model.json");
    }

    @Test
    void aLargeGraphTakesLinearSpace() {
        assertThat(DotWriter.write(ring(5000)).length()).isLessThan(100 * 5000);
    }

    private static Process start(ProcessBuilder graphviz) {
        try {
            return graphviz.start();
        } catch (IOException _) {
            return abort("Graphviz is not installed");
        }
    }

    private static LabelledModel saveAndRead(String text) {
        return MachineFiles.read("model", new String(text.getBytes(UTF_8), UTF_8))
                .model();
    }

    private static LabelledModel ring(int size) {
        int[][] sources = {IntStream.range(0, size).map(c -> (c + 1) % size).toArray()};
        int[] values = new int[size];
        values[0] = 1;
        return new LabelledModel(
                new UpdateGraph(sources, new int[1], values), List.of("turn"), List.of("lamp"), List.of("off", "on"));
    }

    private static LabelledModel awkwardModel(Random random) {
        Model model = SmallModels.random(random, 1 + random.nextInt(3), 1 + random.nextInt(3), random.nextInt(3) * 0.3);
        return new LabelledModel(
                model,
                names(random, model.actionCount()),
                names(random, model.sensorCount()),
                names(random, SmallModels.VALUES));
    }

    private static List<String> names(Random random, int count) {
        return Stream.generate(() -> random.ints(random.nextInt(5), 0, AWKWARD.size())
                        .mapToObj(AWKWARD::get)
                        .collect(Collectors.joining()))
                .distinct()
                .limit(count)
                .toList();
    }
}
