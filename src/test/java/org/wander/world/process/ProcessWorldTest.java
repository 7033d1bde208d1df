package org.wander.world.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.wander.world.Walks.act;
import static org.wander.world.Walks.walk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.model.InputException;
import org.wander.world.WorldException;

@EnabledOnOs(OS.LINUX)
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProcessWorldTest {
    private static final Duration PATIENT = Duration.ofSeconds(60);
    private static final Duration HASTY = Duration.ofMillis(300);
    private static final List<String> ONE_SENSOR = List.of("s");

    @TempDir
    Path folder;

    private ProcessWorld shell(String script, List<String> sensors, Duration timeout) {
        return new ProcessWorld(List.of("sh", "-c", script), folder, List.of("go", "é ü"), sensors, timeout);
    }

    @Test
    void startsAtTheFirstActionInItsFolderAndSeesItsInputEnd() {
        try (ProcessWorld world = shell("touch began; cat; touch ended", ONE_SENSOR, PATIENT)) {
            assertThat(folder.resolve("began")).doesNotExist();
            assertThat(act(world, "é ü")).isEqualTo("é ü");
            assertThat(folder.resolve("began")).exists();
        }
        assertThat(folder.resolve("ended")).exists();
    }

    @Test
    void splitsAtTabsOnlyForSeveralSensorsAndDropsCarriageReturns() {
        String script = "while read a; do printf '%s\\t\\r\\n' $a; done";
        try (ProcessWorld one = shell(script, ONE_SENSOR, PATIENT);
                ProcessWorld two = shell(script, List.of("s", "t"), PATIENT)) {
            act(one, "go");
            act(two, "go");
            assertThat(one.values()).containsExactly("go\t");
            assertThat(two.values()).containsExactly("go", "");
        }
    }

    @Test
    void anyAmountOfErrorOutputIsHarmless() {
        try (ProcessWorld world = shell("head -c 5000000 /dev/zero >&2; cat", ONE_SENSOR, PATIENT)) {
            assertThat(act(world, "go")).isEqualTo("go");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    read a; echo ok; seq 5000 >&2; echo oops >&2; exit 7 | exited with code 7
                    read a; seq 5000 >&2; echo oops >&2; exit 1          | oops
                    read a; printf unfinished                            | exited with code 0
                    read a; echo ok; exec sleep 60 >&-                   | closed its input or output
                    exec cat /dev/zero                                   | printed
                    read a; exec cat /dev/zero                           | 1,000,000 bytes with no newline
                    exec yes                                             | one line for each action
                    read a; printf "x\\ny\\n"; cat                       | more than one line
                    read a; printf "\\377\\n"; cat                       | not UTF-8
                    """)
    void namesWhatTheProgramDidWrong(String script, String message) {
        try (ProcessWorld world = shell(script, ONE_SENSOR, PATIENT)) {
            assertThatThrownBy(() -> walk(world, 5, 1))
                    .isInstanceOf(WorldException.class)
                    .hasMessageContaining(message);
        }
    }

    @Test
    void aSlowProgramsGreetingIsNotTakenForAnAnswer() {
        try (ProcessWorld world =
                shell("sleep 0.1; echo hello; while read a; do sleep 0.05; echo $a; done", ONE_SENSOR, PATIENT)) {
            assertThatThrownBy(() -> walk(world, 20, 1))
                    .isInstanceOf(WorldException.class)
                    .hasMessageContaining("no greeting");
        }
    }

    @Test
    void countsTheValues() {
        try (ProcessWorld world = shell("cat", List.of("s", "t"), PATIENT)) {
            assertThatThrownBy(() -> act(world, "go"))
                    .hasMessage("The answer to 'go' has 1 value, but the sensors [s, t] need 2: 'go'");
        }
    }

    @Test
    void explainsWhyAProgramCannotStart() throws IOException {
        Files.writeString(folder.resolve("device.py"), "");
        assertThat(startingFailure("no-such-program")).contains("'no-such-program' cannot be started");
        assertThat(startingFailure("python3 device.py")).contains("list each word apart");
        assertThat(startingFailure("./device.py")).contains("Make the file executable");
    }

    private String startingFailure(String program) {
        try (ProcessWorld world = new ProcessWorld(List.of(program), folder, List.of("go"), ONE_SENSOR, PATIENT)) {
            return act(world, "go");
        } catch (WorldException e) {
            return e.getMessage();
        }
    }

    @Test
    void refusesAnActionOfTwoLines() {
        assertThatThrownBy(() -> new ProcessWorld(List.of("cat"), folder, List.of("a\nb"), ONE_SENSOR, PATIENT))
                .isInstanceOf(InputException.class);
    }

    @Test
    void timesOutWhileWritingToAProgramThatNeverReads() {
        String action = "x".repeat(1_000_000);
        try (ProcessWorld world =
                new ProcessWorld(List.of("sleep", "60"), folder, List.of(action), ONE_SENSOR, HASTY)) {
            assertThatThrownBy(() -> act(world, action))
                    .hasMessageContaining("did not answer within 0.3 s")
                    .hasMessageContaining("flush");
        }
    }

    /** Each leaves a process that holds the pipe open, and would block the reader for good. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "sleep 60 & echo $! > pid; wait",
                "sleep 60 & echo $! > pid; read a; echo ok; read a",
                "read a; (sleep 60 & echo $! > pid); echo ok; sleep 60",
                "read a; sleep 60 & echo $! > pid"
            })
    void aFailedProgramLeavesNoProcess(String script) throws Exception {
        try (ProcessWorld world = shell(script, ONE_SENSOR, Duration.ofSeconds(1))) {
            assertThatThrownBy(() -> walk(world, 5, 1)).isInstanceOf(WorldException.class);
        }
        assertEnds(recordedPid());
    }

    @Test
    void closingKillsWhatAWellBehavedProgramLeavesBehind() throws Exception {
        try (ProcessWorld world = shell("sleep 60 >/dev/null 2>&1 & echo $! > pid; cat", ONE_SENSOR, PATIENT)) {
            act(world, "go");
        }
        assertEnds(recordedPid());
    }

    @Test
    void closingFromAnotherThreadEndsAnActionOfAStubbornProgram() throws Exception {
        ProcessWorld world =
                shell("trap '' TERM; read a; echo ok; read a; echo $$ > pid; sleep 60", ONE_SENSOR, PATIENT);
        CompletableFuture<?> acting = CompletableFuture.runAsync(() -> walk(world, 2, 1));
        long pid = recordedPid();
        world.close();
        assertThatThrownBy(() -> acting.get(10, TimeUnit.SECONDS)).hasMessageContaining("The program was stopped");
        assertEnds(pid);
    }

    @Test
    void noProgramOutlivesTheJvm() throws Exception {
        String java = ProcessHandle.current().info().command().orElseThrow();
        Process jvm = new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), Careless.class.getName())
                .directory(folder.toFile())
                .start();
        assertThat(jvm.waitFor()).isZero();
        assertEnds(recordedPid());
    }

    /** Exits without closing its world. */
    static final class Careless {
        public static void main(String[] arguments) {
            List<String> command = List.of("sh", "-c", "echo $$ > pid; read a; echo ok; exec sleep 60");
            new ProcessWorld(command, Path.of(""), List.of("go"), List.of("s"), Duration.ofSeconds(20))
                    .act(0, new int[1]);
        }
    }

    private long recordedPid() throws Exception {
        Path file = folder.resolve("pid");
        while (!Files.exists(file) || Files.size(file) == 0) {
            Thread.sleep(10);
        }
        return Long.parseLong(Files.readString(file).strip());
    }

    /** A killed orphan may stay listed until the system reaps it, but it has no command any more. */
    private static void assertEnds(long pid) throws InterruptedException {
        for (int waits = 0; waits < 200 && isRunning(pid); waits++) {
            Thread.sleep(10);
        }
        assertThat(isRunning(pid)).isFalse();
    }

    private static boolean isRunning(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent();
    }
}
