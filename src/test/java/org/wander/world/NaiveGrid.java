package org.wander.world;

import java.util.List;

/** A map of squares with a robot on it. */
final class NaiveGrid {
    private static final List<String> COLOURS = List.of("red", "green", "blue");
    private static final List<Pose.Heading> COMPASS = List.of(Pose.Heading.values());
    private static final int[] DX = {0, 1, 0, -1};
    private static final int[] DY = {-1, 0, 1, 0};

    final int[][] colours;
    private final int size;
    private int x;
    private int y;
    private int facing;

    NaiveGrid(int[][] colours, Pose pose) {
        this.colours = colours;
        size = colours.length;
        x = pose.column();
        y = pose.row();
        facing = COMPASS.indexOf(pose.heading());
    }

    String actOnTorus(String action) {
        int aheadX = wrap(x + DX[facing]);
        int aheadY = wrap(y + DY[facing]);
        if (action.equals("forward")) {
            colours[y][x] = colours[aheadY][aheadX];
            x = aheadX;
            y = aheadY;
        } else if (action.startsWith("paint-")) {
            colours[aheadY][aheadX] = COLOURS.indexOf(action.substring("paint-".length()));
        } else {
            turn(action);
        }
        return COLOURS.get(colours[wrap(y + DY[facing])][wrap(x + DX[facing])]);
    }

    String actInRoom(String action) {
        if (!action.equals("forward")) {
            turn(action);
        } else if (!facesWall()) {
            x += DX[facing];
            y += DY[facing];
        }
        return facesWall() ? "wall" : COLOURS.get(colours[y + DY[facing]][x + DX[facing]]);
    }

    private void turn(String side) {
        facing = (facing + (side.equals("right") ? 1 : 3)) % 4;
    }

    private boolean facesWall() {
        return List.of(y == 0, x == size - 1, y == size - 1, x == 0).get(facing);
    }

    private int wrap(int coordinate) {
        return (coordinate + size) % size;
    }

    Pose pose() {
        return new Pose(x, y, COMPASS.get(facing));
    }
}
