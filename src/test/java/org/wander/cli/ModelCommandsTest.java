package org.wander.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wander.cli.Cli.Outcome;
import org.wander.format.MachineFiles;
import org.wander.format.ModelJson;
import org.wander.format.Samples;
import org.wander.model.Conversions;
import org.wander.model.LabelledModel;
import org.wander.model.UpdateGraph;
import org.wander.world.Restart;
import org.wander.world.RubiksCube;

class ModelCommandsTest {
    private static final String UNFINISHED_DOOR = """
            {"format": 1, "kind": "mealy", "actions": ["kick", "card", "push"], "sensors": ["sound"], "current": 0,
             "next": [[0, null, 0]], "output": [[["locked"], ["beep"], ["locked"]]]}""";

    @TempDir
    Path folder;

    private LabelledModel door;

    @BeforeEach
    void writeFiles() throws IOException {
        for (String name : List.of("plain.dot", "spaces-around-slash.dot", "trap.dot", "plain.kiss2", "partial.dot")) {
            Files.writeString(folder.resolve(name), Samples.text(name));
        }
        Files.writeString(folder.resolve("unfinished.json"), UNFINISHED_DOOR);
        door = MachineFiles.read(folder.resolve("plain.dot")).model();
    }

    @Test
    void predictPrintsALineForEachAction() {
        assertThat(wander("predict plain.dot push card push")).isEqualTo(new Outcome(0, "locked\nbeep\ncreak\n", ""));
        assertThat(wander("predict unfinished.json card push").out()).isEqualTo("beep\n?\n");
        assertThat(wander("predict partial.dot push").err()).contains("1 of its 9 transitions undefined");
    }

    @Test
    void predictSuggestsTheNearestActionAndPrintsNothing() {
        Outcome outcome = wander("predict plain.dot push crad");
        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("did you mean 'card'");
    }

    @Test
    void planFindsTheShortestWayOrSaysWhyNot() {
        assertThat(wander("plan plain.dot output=slam")).isEqualTo(new Outcome(0, "card\npush\npush\n", ""));
        assertThat(wander("plan plain.dot creak").out()).isEqualTo("card\npush\n");
        assertThat(wander("plan plain.dot salm").exit()).isEqualTo(1);
        assertThat(wander("plan plain.dot salm").err()).contains("did you mean 'slam'", "No actions lead to");
        assertThat(wander("plan unfinished.json sound=slam").exit()).isEqualTo(3);
        assertThat(wander("plan plain.dot outptu=slam").exit()).isEqualTo(2);
        assertThat(wander("plan plain.dot slam beep").exit()).isEqualTo(2);
    }

    @Test
    void aPlanForTheCubeGivesTheWantedReadings() throws IOException {
        LabelledModel cube = cube(1);
        save("cube.json", cube);
        int[] wanted = cube.model().lastReading(0, 1, 2, 1, 0, 2, 2, 1);
        List<String> values = Arrays.stream(wanted).mapToObj(cube.values()::get).toList();
        List<String> wishes = IntStream.range(0, wanted.length)
                .mapToObj(s -> cube.sensors().get(s) + "=" + values.get(s))
                .toList();

        List<String> plan = wander("plan cube.json " + String.join(" ", wishes))
                .out()
                .lines()
                .toList();

        assertThat(plan).hasSizeBetween(1, 8);
        assertThat(wander("predict cube.json " + String.join(" ", plan)).out())
                .endsWith(String.join("\t", values) + "\n");
    }

    @Test
    void planStopsAtItsLimit() throws IOException {
        // Every order of 40 cells can be reached, but all of them are wanted on, and one is off.
        int size = 40;
        int[] cells = IntStream.range(0, size).toArray();
        int[][] sources = {
            Arrays.stream(cells).map(c -> (c + 1) % size).toArray(),
            Arrays.stream(cells).map(c -> c < 2 ? 1 - c : c).toArray()
        };
        int[] values = Arrays.stream(cells).map(c -> Math.min(c, 1)).toArray();
        List<String> sensors = Arrays.stream(cells).mapToObj(c -> "c" + c).toList();
        save(
                "ring.json",
                new LabelledModel(
                        new UpdateGraph(sources, cells, values),
                        List.of("turn", "swap"),
                        sensors,
                        List.of("off", "on")));

        Outcome outcome = wander("plan ring.json " + String.join("=on ", sensors) + "=on");

        assertThat(outcome.exit()).isEqualTo(3);
        assertThat(outcome.err()).contains("reached its limit");
    }

    @Test
    void diffMatchesByNameAcrossRepresentations() throws IOException {
        save("graph.json", door.with(Conversions.toGraph(door.model()).model().orElseThrow()));
        Outcome same = new Outcome(0, "They agree on every sequence of actions.\n", "");
        assertThat(wander("diff plain.dot spaces-around-slash.dot")).isEqualTo(same);
        assertThat(wander("diff graph.json spaces-around-slash.dot")).isEqualTo(same);

        Outcome outcome = wander("diff graph.json trap.dot");
        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(outcome.out()).startsWith("""
                        They differ after 3 actions: card push kick
                          graph.json reads slam
                          trap.dot reads crack
                        """);
    }

    @Test
    void diffKnowsThatAModelIsSavedMidRun() throws IOException {
        LabelledModel restartable = Restart.addTo(door, "restart");
        save("device.json", restartable.with(restartable.model().after(1, 0)));

        Outcome unaligned = wander("diff device.json plain.dot");
        assertThat(unaligned.exit()).isEqualTo(1);
        assertThat(unaligned.out()).contains("agree from another state, once plain.dot alone has taken: card push");
        assertThat(wander("diff device.json plain.dot --after restart").exit()).isZero();
        assertThat(wander("diff device.json trap.dot").out()).contains("align them with --after restart");
        assertThat(wander("diff device.json trap.dot --after restart").out()).contains(": restart card push kick");
        assertThat(wander("diff device.json trap.dot --after restrat").exit()).isEqualTo(2);
    }

    @Test
    void diffRecognisesTwoScramblesOfOneCube() throws IOException {
        save("a.json", cube(1));
        save("b.json", cube(2));
        assertThat(wander("diff a.json b.json").out()).contains("They differ", "the same update graph");
    }

    @Test
    void diffClaimsNothingAboutWhatItCouldNotCompare() throws IOException {
        Outcome unknown = wander("diff unfinished.json plain.dot");
        assertThat(unknown.exit()).isEqualTo(3);
        assertThat(unknown.out()).contains("unfinished.json has unknown parts", "after: card kick");
        assertThat(wander("diff unfinished.json unfinished.json").exit()).isEqualTo(3);

        save("more.json", Restart.addTo(door, "restart"));
        Outcome extra = wander("diff more.json plain.dot");
        assertThat(extra.exit()).isEqualTo(3);
        assertThat(extra.out()).contains("Only more.json has these actions, which were left out: restart");

        Outcome apart = wander("diff plain.kiss2 plain.dot");
        assertThat(apart.exit()).isEqualTo(2);
        assertThat(apart.err()).contains("no actions in common");
    }

    private static LabelledModel cube(long seed) {
        RubiksCube cube = new RubiksCube(RandomSource.SPLIT_MIX_64.create(seed));
        return new LabelledModel(cube.truth(), cube.actions(), cube.sensors(), cube.values());
    }

    private void save(String name, LabelledModel model) throws IOException {
        Files.writeString(folder.resolve(name), ModelJson.write(model));
    }

    /** Runs a command whose words spaces divide, as if in the folder. */
    @Test
    void diffAllShowsTheChangeOfBehaviourThatARewordingHides() throws IOException {
        String server = """
                digraph { __start0 -> idle
                idle -> open [label="begin/ok"]; idle -> idle [label="bad/%1$s"]; idle -> idle [label="commit/no"]
                open -> open [label="begin/no"]; open -> spoilt [label="bad/%1$s"]; open -> idle [label="commit/done"]
                spoilt -> spoilt [label="begin/no"]; spoilt -> spoilt [label="bad/%1$s"]
                spoilt -> idle [label="commit/%2$s"] }""";
        Files.writeString(folder.resolve("old.dot"), server.formatted("unknown", "aborted"));
        Files.writeString(folder.resolve("new.dot"), server.formatted("what?", "done"));

        assertThat(wander("diff old.dot new.dot --all").out()).startsWith("""
                1 difference of behaviour:
                  begin bad commit
                    old.dot reads aborted
                    new.dot reads done
                1 difference of wording:
                  bad (and in 2 other places)
                    old.dot reads unknown
                    new.dot reads 'what?'
                """);
        assertThat(wander("diff old.dot new.dot --all").exit()).isEqualTo(1);
        assertThat(wander("diff old.dot old.dot --all").exit()).isZero();
    }

    private Outcome wander(String command) {
        String here = folder + File.separator;
        Outcome outcome = Cli.wander(Arrays.stream(command.split(" "))
                .map(word -> word.contains(".") ? here + word : word)
                .toArray());
        return new Outcome(outcome.exit(), outcome.out().replace(here, "").replace("\r", ""), outcome.err());
    }
}
