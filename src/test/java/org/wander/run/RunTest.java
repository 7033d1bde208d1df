package org.wander.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wander.cli.Cli.wander;
import static org.wander.run.Folders.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wander.cli.Cli.Outcome;
import org.wander.sim.CurvePoint;
import org.wander.sim.RobotResult;
import org.wander.sim.Status;
import org.wander.sim.Streams;
import org.wander.store.SampleRuns;
import org.wander.store.SummaryFile;

class RunTest {
    @TempDir
    Path temp;

    private Path run(String name, String scenario, int expectedExit) throws IOException {
        Path file = Files.writeString(temp.resolve(name + ".yaml"), scenario);
        Outcome outcome = wander("run", file, "--out", temp.resolve(name));
        assertThat(outcome.exit()).as(outcome.err()).isEqualTo(expectedExit);
        return temp.resolve(name);
    }

    private static List<CurvePoint> curveOf(Path folder, String robot) {
        return SampleRuns.curveIn(folder).stream()
                .filter(point -> point.robot().equals(robot))
                .toList();
    }

    @Test
    void theShortFormLearnsAWorldAndWritesEveryFile() {
        Path folder = temp.resolve("out");
        Outcome outcome = wander("run", "--world", "register", "--size", "6", "--out", folder);

        assertThat(outcome.exit()).isZero();
        assertThat(outcome.out()).contains("register (size 6)", "converged", "12 classes");
        assertThat(List.of("accuracy.png", "report.html", "register/model.json", "register/model.dot"))
                .allSatisfy(name -> assertThat(folder.resolve(name)).isNotEmptyFile());
        RobotResult result = SummaryFile.read(folder).robots().getFirst();
        assertThat(result.exact()).isTrue();
        assertThat(curveOf(folder, "register"))
                .extracting(CurvePoint::tick)
                .isSorted()
                .doesNotHaveDuplicates()
                .contains(result.exactAt())
                .endsWith(result.ticks());
    }

    @Test
    void theSameSeedGivesTheSameFiles() throws IOException {
        String scenario = "seed: 5\nrobots: [{world: car-radio}, {world: {type: random-mealy, size: 8}}]";
        Path first = run("first", scenario, 0);
        Path second = run("second", scenario, 0);

        assertThat(results(second)).isEqualTo(results(first));
        assertThat(second.resolve("accuracy.png")).hasSameBinaryContentAs(first.resolve("accuracy.png"));
        assertThat(results(run("other", scenario.replace("5", "6"), 0)).get("curve.csv"))
                .isNotEqualTo(results(first).get("curve.csv"));
    }

    @Test
    void addingARobotChangesNoOther() throws IOException {
        Path alone = run("alone", "robots: [{world: car-radio}]", 0);
        Path together = run("together", "robots: [{world: little-prince}, {world: car-radio}]", 0);

        assertThat(curveOf(together, "car-radio")).isEqualTo(curveOf(alone, "car-radio"));
        assertThat(together.resolve("car-radio/model.json"))
                .hasSameTextualContentAs(alone.resolve("car-radio/model.json"));
    }

    @Test
    void untilExactStopsAtTheFirstExactTick() throws IOException {
        RobotResult exact = SummaryFile.read(run("exact", "until: exact\nrobots: [{world: little-prince}]", 0))
                .robots()
                .getFirst();
        String oneShort = "until: exact\nmax-ticks: " + (exact.ticks() - 1) + "\nrobots: [{world: little-prince}]";
        RobotResult early = SummaryFile.read(run("early", oneShort, 3)).robots().getFirst();

        assertThat(List.of(exact.status(), exact.exactAt())).containsExactly(Status.EXACT, exact.ticks());
        assertThat(List.of(early.status(), early.exact())).containsExactly(Status.MAX_TICKS, false);
        assertThat(early.exactAt()).isNull();
    }

    @Test
    void aFailingWorldEndsOnlyItsOwnRobot() throws IOException {
        Path folder = run("out", """
                robots:
                  - {name: broken, world: {type: process, command: [no-such-program], actions: [go]}}
                  - {name: sound, world: little-prince}
                """, 1);

        assertThat(SummaryFile.read(folder).robots())
                .extracting(RobotResult::status)
                .containsExactly(Status.FAILED, Status.CONVERGED);
        assertThat(folder.resolve("broken/model.json")).isNotEmptyFile();
    }

    @Test
    void aChangedWorldIsNoticedAndLearnedAgain() throws IOException {
        Path folder = run("out", """
                until: max-ticks
                max-ticks: 200000
                robots: [{name: r, world: {type: register, size: 8, change-at: 100000}}]
                """, 0);

        RobotResult result = SummaryFile.read(folder).robots().getFirst();
        assertThat(result.surprises().getFirst()).isBetween(100_000L, 101_000L);
        assertThat(result.exactAt()).isGreaterThan(100_000L);
        assertThat(curveOf(folder, "r")).anyMatch(point -> point.tick() >= 100_000 && point.accuracy() < 1);
    }

    @Test
    void aFolderWithResultsIsNeverOverwritten() throws IOException {
        Path folder = run("out", "robots: [{world: little-prince}]", 0);
        Map<String, String> before = results(folder);

        Outcome again = wander("run", "--world", "car-radio", "--out", folder);

        assertThat(again.exit()).isEqualTo(2);
        assertThat(again.err()).contains("already holds a run");
        assertThat(results(folder)).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            run                                   | name a scenario file, or a world
            run nowhere.yaml                      | nowhere.yaml: there is no such file
            run --world regster                   | did you mean 'register'?
            run --world register --size many      | 'size' must be a whole number
            run --world car-radio --size 3        | unknown setting 'size'
            run --world register --sed 1          | --seed
            run --world grid --skip               | --skip needs a value
            run --world grid --restart-action r   | unknown setting 'restart-action'
            run --world process --actions a,,b    | an item of 'actions' is empty
            run --world grid --out=               | the path is empty
            run rubiks-cube                       | write --world rubiks-cube
            run --world grid --out pom.xml/a/b    | choose another --out
            resume nowhere                        | there is no run here to resume
            runn                                  | wander run
            """)
    void badArgumentsGetOneMessage(String arguments, String message) {
        Outcome outcome = wander((Object[]) arguments.split(" ", -1));

        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).contains(message).doesNotContain("\tat ");
        assertThat(outcome.out()).isEmpty();
    }

    @Test
    void aMachineFileStandsForAScenarioAndAnySettingIsAnOption() throws IOException {
        Path machine = Files.writeString(
                temp.resolve("m.dot"), "digraph { a -> b [label=\"go/on\"]; b -> a [label=\"go/off\"] }");
        Path folder = temp.resolve("out");
        Outcome outcome = wander("run", "--restart-action", "home", machine, "--checkpoint-seconds=5", "--out", folder);
        assertThat(outcome.exit()).as(outcome.err()).isZero();
        assertThat(SummaryFile.read(folder).scenario()).contains("restart-action: home", "checkpoint-seconds: 5");
        assertThat(wander("run", folder).err()).contains("wander resume");
    }

    @Test
    void aFlagNeedsNoValueAndRunningOutOfTicksSaysHowToGoOn() {
        Outcome outcome = wander("run", "--world", "grid", "--spin", "--max-ticks", 1, "--out", temp.resolve("out"));
        assertThat(outcome.out()).contains("spin true");
        assertThat(outcome.err()).contains("wander resume", "--max-ticks");
    }

    @Test
    void anAccentedNameIsTheSameHoweverItIsComposed() {
        assertThat(new Streams(1, "e\u0301").of("world").nextLong())
                .isEqualTo(new Streams(1, "\u00e9").of("world").nextLong());
    }

    @Test
    void aSweptSettingNeedsNoValueOfItsOwn() throws IOException {
        Files.writeString(temp.resolve("m.dot"), "digraph { a -> b [label=\"go/on\"]; b -> a [label=\"go/off\"] }");
        Path file =
                Files.writeString(temp.resolve("s.yaml"), "robots: [{world: file}]\nsweep: {seeds: 1, path: [m.dot]}");
        assertThat(wander("sweep", file, "--out", temp.resolve("out")).exit()).isZero();
        assertThat(wander("resume", temp.resolve("out"), "--seeds", 2).exit()).isZero();
        assertThat(wander("run", file).err()).contains("'path' is missing");
    }

    @Test
    void noBreakSpacesPastedFromAPageAreNamedAsTheCause() throws IOException {
        Path file = Files.writeString(temp.resolve("s.yaml"), "seed:\u00a01\nrobots: [{world: grid}]");
        assertThat(wander("run", file).err()).contains("no-break spaces");
    }

    @Test
    void runningASweepsScenarioSaysThatItIsNotSwept() throws IOException {
        Path file = Files.writeString(temp.resolve("s.yaml"), "robots: [{world: grid}]\nsweep: {size: [2, 3]}");
        assertThat(wander("run", file, "--max-ticks", 1, "--out", temp.resolve("out"))
                        .err())
                .contains("wander sweep");
    }

    @Test
    void helpIsACommandToo() {
        assertThat(wander("help", "run")).isEqualTo(wander("run", "--help"));
    }

    @Test
    void listShowsTypesWithTheirSettings() {
        assertThat(wander("list").out()).contains("rubiks-cube", "size:", "default 32", "noise:", "(assisted)");
    }
}
