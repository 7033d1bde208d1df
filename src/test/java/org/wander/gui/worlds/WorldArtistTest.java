package org.wander.gui.worlds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.gui.draw.Drawable;
import org.wander.gui.draw.Drawing;
import org.wander.gui.draw.Notice;
import org.wander.gui.draw.Pen;
import org.wander.gui.draw.Snapshots;
import org.wander.gui.draw.Swatch;
import org.wander.scenario.Assembly;
import org.wander.scenario.Scenario;
import org.wander.scenario.ScenarioReader;
import org.wander.sim.Robot;
import org.wander.sim.Simulation;
import org.wander.world.TextWorld;
import org.wander.world.World;

class WorldArtistTest {
    @TempDir
    Path folder;

    private final WorldArtist artist = new WorldArtist();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "little-prince",
                "car-radio",
                "switched-radio",
                "rubiks-cube",
                "rubiks-cube, noise: 0.1, skip: 0.1",
                "grid, size: 2",
                "grid, size: 40, spin: true",
                "grid, change-at: 2",
                "walled-room, size: 1",
                "walled-room, size: 20",
                "register, size: 3",
                "register, size: 1000",
                "endless-register",
                "random-mealy, size: 5",
                "random-mealy, size: 500",
                "random-permutation",
                "random-permutation, size: 1000",
                "column-lock, size: 100",
                "combination-lock, size: 4"
            })
    void marksWhatIsSensedAndKeepsAPictureOfOneMoment(String world) throws IOException {
        Simulation simulation = started(world);
        Robot robot = simulation.robots().getFirst();
        Drawing first = artist.drawing(robot);
        int[] atFirst = Snapshots.pixels(first);
        boolean moved = false;
        while (!moved && simulation.isRunning()) {
            simulation.tick();
            moved = !Arrays.equals(atFirst, Snapshots.pixels(artist.drawing(robot)));
        }

        assertThat(Snapshots.count(atFirst, Pen.VIOLET)).isPositive();
        assertThat(first.caption()).isNotBlank();
        assertThat(moved).as("the picture follows the world").isTrue();
        assertThat(Arrays.equals(atFirst, Snapshots.pixels(first))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"register, size: 7", "endless-register", "random-permutation, size: 5"})
    void theMarkedCellShowsWhatWasRead(String world) throws IOException {
        Simulation simulation = started(world);
        Robot robot = simulation.robots().getFirst();
        while (simulation.isRunning()) {
            simulation.tick();
            int[] pixels = Snapshots.pixels(artist.drawing(robot));
            Swatch read = Swatch.of(robot.world().values(), robot.lastReading()[0]);
            assertThat(insideTopmostMark(pixels)).isEqualTo(read.colour().getRGB());
        }
    }

    @Test
    void aWorldMayOfferItsOwnPicture() throws IOException {
        Drawing own = new Notice("mine");
        class Lamp extends TextWorld implements Drawable {
            Lamp() {
                super(List.of("press"), List.of("lamp"), action -> List.of("on"));
            }

            @Override
            public Drawing drawing() {
                return own;
            }
        }
        assertThat(artist.drawing(robotIn(new Lamp()))).isSameAs(own);
    }

    @Test
    void aWorldThatCannotBeSeenIntoShowsItsReading() throws IOException {
        Robot robot = robotIn(TextWorld.of(List.of("a", "b"), action -> "yellow"));
        Swatch yellow = Swatch.of(List.of("yellow"), 0);
        assertThat(Snapshots.count(Snapshots.pixels(artist.drawing(robot)), yellow.colour()))
                .isZero();
        robot.step(null);
        assertThat(Snapshots.count(Snapshots.pixels(artist.drawing(robot)), yellow.colour()))
                .isPositive();
    }

    /** The pixel a little below the middle of the highest violet line, between a cell's outline and its text. */
    private static int insideTopmostMark(int[] pixels) {
        int[] marked = IntStream.range(0, pixels.length)
                .filter(i -> pixels[i] == Pen.VIOLET.getRGB())
                .toArray();
        IntSummaryStatistics line = IntStream.of(marked)
                .filter(i -> i / Snapshots.WIDTH == marked[0] / Snapshots.WIDTH)
                .summaryStatistics();
        return pixels[(int) line.getAverage() + 12 * Snapshots.WIDTH];
    }

    private Simulation started(String world) throws IOException {
        Simulation simulation = Assembly.simulation(scenario(world));
        simulation.start();
        return simulation;
    }

    private Robot robotIn(World world) throws IOException {
        Scenario scenario = scenario("grid");
        return Assembly.robot(scenario, scenario.robots().getFirst(), "robot", world);
    }

    private Scenario scenario(String world) throws IOException {
        String yaml = "{max-ticks: 25, robots: [{world: {type: %s}, learner: {type: homing}}]}".formatted(world);
        return ScenarioReader.read(Files.writeString(folder.resolve("scenario.yaml"), yaml));
    }
}
