package org.wander.world;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.LabelledModel;
import org.wander.model.Tables;
import org.wander.model.UpdateGraph;
import org.wander.world.Pose.Heading;

/**
 * A torus of coloured squares, where the robot sees and can paint the square ahead. A step gives the square that it
 * leaves the colour of the one that it enters (Schapire's thesis, section 2.8.1).
 *
 * <p>Each square has a class, by where it lies from the robot, and after them each colour has a constant one.
 */
public class Grid extends ModelWorld {
    public static final List<String> COLOURS = List.of("red", "green", "blue");

    static final int TURN_RIGHT = 3;
    private static final int TURN_LEFT = 4;
    private static final int FORWARD = 5;

    private final int size;

    // The graph knows no north, so the pose is kept only for the map.
    private int column;
    private int row;
    private Heading heading = Heading.NORTH;

    public Grid(int size, UniformRandomProvider random) {
        super(definition(size, random));
        this.size = size;
        this.column = size / 2;
        this.row = size / 2;
    }

    private static LabelledModel definition(int size, UniformRandomProvider random) {
        int faced = square(size, 0, 1);
        int[][] sources = new int[FORWARD + 1][];
        for (int colour = 0; colour < COLOURS.size(); colour++) {
            sources[colour] = motion(size, (right, ahead) -> square(size, right, ahead));
            sources[colour][faced] = size * size + colour;
        }
        sources[TURN_RIGHT] = motion(size, (right, ahead) -> square(size, ahead, -right));
        sources[TURN_LEFT] = motion(size, (right, ahead) -> square(size, -ahead, right));
        sources[FORWARD] = motion(size, (right, ahead) -> square(size, right, ahead + 1));
        sources[FORWARD][square(size, 0, -1)] = faced;
        int[] values = Tables.of(
                size * size + COLOURS.size(), c -> c < size * size ? random.nextInt(COLOURS.size()) : c - size * size);
        return new LabelledModel(
                new UpdateGraph(sources, new int[] {faced}, values),
                List.of("paint-red", "paint-green", "paint-blue", "right", "left", "forward"),
                List.of("ahead"),
                COLOURS);
    }

    private static int[] motion(int size, IntBinaryOperator source) {
        return Tables.of(
                size * size + COLOURS.size(), c -> c < size * size ? source.applyAsInt(c / size, c % size) : c);
    }

    private static int square(int size, int right, int ahead) {
        return Math.floorMod(right, size) * size + Math.floorMod(ahead, size);
    }

    @Override
    public void act(int action, int[] reading) {
        super.act(action, reading);
        if (action == FORWARD) {
            column = Math.floorMod(column + heading.east(), size);
            row = Math.floorMod(row + heading.south(), size);
        } else if (action == TURN_RIGHT || action == TURN_LEFT) {
            heading = heading.turned(action == TURN_RIGHT ? 1 : -1);
        }
    }

    public Pose pose() {
        return new Pose(column, row, heading);
    }

    /** The number of each square's colour, by row and then column. */
    public int[][] colours() {
        int[] values = Graphs.valuesOf(this);
        return IntStream.range(0, size)
                .mapToObj(r -> Tables.of(size, c -> values[classAt(c, r)]))
                .toArray(int[][]::new);
    }

    /** The class that now holds the colour of a square of the map. */
    public int classAt(int mapColumn, int mapRow) {
        Heading side = heading.turned(1);
        int east = mapColumn - column;
        int south = mapRow - row;
        return square(size, east * side.east() + south * side.south(), east * heading.east() + south * heading.south());
    }

    @Override
    public void save(DataOutput out) throws IOException {
        super.save(out);
        out.writeInt(column);
        out.writeInt(row);
        out.writeUTF(heading.name());
    }

    @Override
    public void restore(DataInput in) throws IOException {
        super.restore(in);
        column = in.readInt();
        row = in.readInt();
        heading = Heading.valueOf(in.readUTF());
    }
}
