package org.wander.gui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wander.cli.Cli;
import org.wander.cli.Cli.Outcome;
import org.wander.cli.Main;
import org.wander.store.SummaryFile;

/** Runs {@code wander watch} in a JVM of its own, with real windows where there is {@code xvfb-run}. */
class WatchCommandTest {
    private static final List<String> VIRTUAL_DISPLAY = List.of("xvfb-run", "-a", "-s", "-screen 0 1600x900x24");

    @TempDir
    Path folder;

    @Test
    void theWindowWritesWhatRunWrites() throws Exception {
        Path scenario = Rehearsals.scenario(folder, Rehearsals.TWO_ROBOTS);
        Outcome ending = inWindow(Main.class, "watch", scenario, "--out=watched", "--delay=0", "--close");

        assertThat(ending.out()).doesNotContain("WARNING", "Exception");
        assertThat(ending.exit()).isZero();
        assertThat(ending.out()).contains("lock", "prince", "converged");
        Rehearsals.assertSameAsRun(scenario, folder.resolve("watched"));
    }

    @Test
    void theConsoleStepsAndPausesAndClosingSavesTheRun() throws Exception {
        Path scenario = Rehearsals.scenario(folder, Rehearsals.TWO_ROBOTS);
        Outcome ending = inWindow(Visitor.class, "watch", scenario, "--out=watched", "--paused");

        Path watched = folder.resolve("watched");
        assertThat(ending.out())
                .contains("stepped to 2\n", "wander resume watched")
                .doesNotContain("Exception");
        assertThat(ending.exit()).isEqualTo(3);
        assertThat(SummaryFile.read(watched).robots().get(1).ticks()).isEqualTo(40);
        assertThat(Cli.wander("resume", watched).exit()).isZero();
        Rehearsals.assertSameAsRun(scenario, watched);
    }

    @Test
    void withNoDisplayItNamesTheCommandToUseAndMakesNoFolder() throws Exception {
        Rehearsals.scenario(folder, Rehearsals.TWO_ROBOTS);
        Outcome ending = launch(List.of(), true, Main.class, "watch", "scenario.yaml", "--seed=7");

        assertThat(ending.exit()).isEqualTo(2);
        assertThat(ending.out()).hasLineCount(1).contains("no display", "wander run scenario.yaml --seed=7");
        assertThat(folder.resolve("runs")).doesNotExist();
    }

    @Test
    void refusesAFolderWithNoRunAndAnImpossibleDelay() throws IOException {
        assertThat(Cli.wander("watch", folder).exit()).isEqualTo(2);
        assertThat(Cli.wander("watch", Rehearsals.scenario(folder, Rehearsals.TWO_ROBOTS), "--delay=-1")
                        .exit())
                .isEqualTo(2);
    }

    private Outcome inWindow(Class<?> main, Object... arguments) throws Exception {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(place -> new File(place, VIRTUAL_DISPLAY.getFirst()).canExecute()),
                "xvfb-run is not installed");
        return launch(VIRTUAL_DISPLAY, false, main, arguments);
    }

    private Outcome launch(List<String> wrapper, boolean headless, Class<?> main, Object... arguments)
            throws Exception {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(Cli.javaCommand(main));
        command.addAll(
                wrapper.size() + 1, List.of("-Djava.awt.headless=" + headless, "-Djava.util.prefs.userRoot=" + folder));
        Stream.of(arguments).forEach(argument -> command.add(argument.toString()));
        return Cli.finish(command, folder);
    }
}
