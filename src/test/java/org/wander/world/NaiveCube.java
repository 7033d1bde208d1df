package org.wander.world;

import org.wander.world.RubiksCube.Face;

/** A cube as the six faces of its net, each nine tiles row by row. */
final class NaiveCube {
    private int[] up;
    private int[] left;
    private int[] front;
    private int[] right;
    private int[] back;
    private int[] down;

    NaiveCube(RubiksCube cube) {
        up = cube.tiles(Face.UP);
        left = cube.tiles(Face.LEFT);
        front = cube.tiles(Face.FRONT);
        right = cube.tiles(Face.RIGHT);
        back = cube.tiles(Face.BACK);
        down = cube.tiles(Face.DOWN);
    }

    /** The front face after the action. */
    int[] turn(String action) {
        switch (action) {
            case "twist-front" -> twistFront();
            case "turn-up" -> turnUp();
            default -> turnLeft();
        }
        return front;
    }

    private void twistFront() {
        front = clockwise(front, 1);
        for (int i = 0; i < 3; i++) {
            int top = up[6 + i];
            up[6 + i] = left[8 - 3 * i];
            left[8 - 3 * i] = down[2 - i];
            down[2 - i] = right[3 * i];
            right[3 * i] = top;
        }
    }

    private void turnUp() {
        int[] top = up;
        up = front;
        front = down;
        down = clockwise(back, 2);
        back = clockwise(top, 2);
        right = clockwise(right, 1);
        left = clockwise(left, 3);
    }

    private void turnLeft() {
        int[] leftmost = left;
        left = front;
        front = right;
        right = back;
        back = leftmost;
        up = clockwise(up, 1);
        down = clockwise(down, 3);
    }

    private static int[] clockwise(int[] f, int times) {
        return times == 0 ? f : clockwise(new int[] {f[6], f[3], f[0], f[7], f[4], f[1], f[8], f[5], f[2]}, times - 1);
    }
}
