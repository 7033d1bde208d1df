package org.wander.gui.worlds;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.wander.gui.draw.Pen;
import org.wander.gui.draw.Sketch;
import org.wander.gui.draw.Swatch;
import org.wander.world.RubiksCube;
import org.wander.world.RubiksCube.Face;

/** Rubik's Cube unfolded into its net, with the folded cube beside it. */
record CubeSketch(Map<Face, int[]> faces, List<String> colours, List<Belief> beliefs) implements Sketch {
    private static final int SIDE = 3;
    private static final double TILE = 40;
    private static final double FACE = SIDE * TILE + 6;
    private static final double PITCH = FACE + 5;

    /** How far a receding edge of the folded cube goes across and up, as a share of its length. */
    private static final double DEPTH = 0.4;

    static CubeSketch of(RubiksCube cube, List<Belief> beliefs) {
        Map<Face, int[]> faces = new EnumMap<>(Face.class);
        for (Face face : Face.values()) {
            faces.put(face, cube.tiles(face));
        }
        return new CubeSketch(faces, cube.values(), beliefs);
    }

    @Override
    public String caption() {
        return "It sees the violet tiles." + Belief.KEY;
    }

    @Override
    public void sketch(Pen pen) {
        Pen front = pen.at(-PITCH / 2, 0);
        drawFace(front.at(0, -PITCH), Face.UP);
        drawFace(front.at(0, PITCH), Face.DOWN);
        drawFace(front.at(-PITCH, 0), Face.LEFT);
        drawFace(front.at(PITCH, 0), Face.RIGHT);
        drawFace(front.at(2 * PITCH, 0), Face.BACK);
        drawFace(front, Face.FRONT);
        drawFolded(front.at(1.5 * PITCH, -0.96 * PITCH).scaled(0.62));
    }

    private void drawFolded(Pen pen) {
        double aside = DEPTH * FACE / 2;
        double beyond = FACE / 2 + aside;
        drawFace(pen.transformed(new AffineTransform(1, 0, -DEPTH, DEPTH, aside, -beyond)), Face.UP);
        drawFace(pen.transformed(new AffineTransform(DEPTH, -DEPTH, 0, 1, beyond, -aside)), Face.RIGHT);
        drawFace(pen, Face.FRONT);
    }

    private void drawFace(Pen pen, Face face) {
        int[] tiles = Objects.requireNonNull(faces.get(face));
        pen.fill(new Rectangle2D.Double(-FACE / 2, -FACE / 2, FACE, FACE), Props.CASING);
        for (int tile = 0; tile < tiles.length; tile++) {
            pen.fill(tile(tile), Swatch.of(colours, tiles[tile]).colour());
            beliefs.get(RubiksCube.firstTile(face) + tile).draw(pen, tile(tile));
        }
        if (face == Face.FRONT) {
            RubiksCube.SENSED_TILES.forEach(tile -> pen.mark(tile(tile)));
        }
    }

    private static Shape tile(int number) {
        int row = number / SIDE;
        return Pen.box((number % SIDE - 1) * TILE, (row - 1) * TILE, TILE - 4, TILE - 4);
    }
}
