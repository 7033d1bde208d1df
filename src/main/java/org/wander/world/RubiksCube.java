package org.wander.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.model.LabelledModel;
import org.wander.model.Tables;
import org.wander.model.UpdateGraph;

/**
 * A cube whose front face the robot can twist, and which it can turn over about two axes. It sees three tiles of the
 * front (Schapire's thesis, section 3.6.1). Each tile is a class.
 */
public final class RubiksCube extends ModelWorld {
    /** The faces of the net: left, front, right and back in a row, with up above the front and down below it. */
    public enum Face {
        UP,
        LEFT,
        FRONT,
        RIGHT,
        BACK,
        DOWN
    }

    /** The front's top right corner, top edge and centre, numbered as in {@link #tiles}. */
    public static final List<Integer> SENSED_TILES = List.of(2, 1, 4);

    private static final int SCRAMBLING_MOVES = 2000;
    private static final int SIDE = 3;
    private static final int TILES_PER_FACE = SIDE * SIDE;
    private static final List<Face> FACES = List.of(Face.values());

    /** A tile's centre, in half tiles from the cube's: x to the right, y up and z toward the robot. */
    private record Point(int x, int y, int z) {}

    public RubiksCube(UniformRandomProvider random) {
        super(definition(random));
    }

    private static LabelledModel definition(UniformRandomProvider random) {
        List<Point> tiles = new ArrayList<>();
        for (Face face : FACES) {
            for (int tile = 0; tile < TILES_PER_FACE; tile++) {
                tiles.add(centre(face, 2 * (tile % SIDE - 1), 2 * (1 - tile / SIDE)));
            }
        }
        int[][] sources = {
            motion(tiles, p -> p.z > 0 ? new Point(-p.y, p.x, p.z) : p),
            motion(tiles, p -> new Point(p.x, -p.z, p.y)),
            motion(tiles, p -> new Point(p.z, p.y, -p.x))
        };
        int[] sensed =
                SENSED_TILES.stream().mapToInt(t -> firstTile(Face.FRONT) + t).toArray();
        UpdateGraph solved = new UpdateGraph(sources, sensed, Tables.of(tiles.size(), t -> t / TILES_PER_FACE));
        return new LabelledModel(
                solved.afterRandomWalk(SCRAMBLING_MOVES, random),
                List.of("twist-front", "turn-up", "turn-left"),
                List.of("corner", "edge", "centre"),
                List.of("white", "orange", "green", "red", "blue", "yellow"));
    }

    private static Point centre(Face face, int right, int up) {
        return switch (face) {
            case UP -> new Point(right, SIDE, -up);
            case LEFT -> new Point(-SIDE, up, right);
            case FRONT -> new Point(right, up, SIDE);
            case RIGHT -> new Point(SIDE, up, -right);
            case BACK -> new Point(-right, up, -SIDE);
            case DOWN -> new Point(right, -SIDE, up);
        };
    }

    private static int[] motion(List<Point> tiles, UnaryOperator<Point> source) {
        return tiles.stream().map(source).mapToInt(tiles::indexOf).toArray();
    }

    /** The class of a face's first tile, which the others follow. */
    public static int firstTile(Face face) {
        return FACES.indexOf(face) * TILES_PER_FACE;
    }

    /** The numbers of a face's nine colours, row by row as the net shows them. */
    public int[] tiles(Face face) {
        return Arrays.copyOfRange(Graphs.valuesOf(this), firstTile(face), firstTile(face) + TILES_PER_FACE);
    }
}
