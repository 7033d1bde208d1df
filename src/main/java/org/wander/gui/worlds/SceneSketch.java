package org.wander.gui.worlds;

import java.awt.Color;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.wander.gui.draw.Pen;
import org.wander.gui.draw.Sketch;
import org.wander.gui.draw.Swatch;
import org.wander.world.Pose;
import org.wander.world.map.Scene;
import org.wander.world.map.Square;

/** A map world from above. */
record SceneSketch(Scene scene, Map<Scene.Place, Belief> beliefs) implements Sketch {
    private static final List<String> LABELS =
            Arrays.stream(Square.values()).map(Square::label).toList();
    private static final Color FLOOR = new Color(0xF1F3F6);

    @Override
    public String caption() {
        return (scene.keys() == 0 ? "From above." : "Keys held: " + scene.keys() + ".") + Belief.KEY;
    }

    @Override
    public void sketch(Pen pen) {
        int height = scene.rows().size();
        int width = scene.rows().stream().mapToInt(List::size).max().orElseThrow();
        double pitch = Math.min(WIDTH / width, HEIGHT / height);
        Pen map = pen.at(pitch * (1 - width) / 2, pitch * (1 - height) / 2);
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                Scene.Place place = new Scene.Place(column, row);
                draw(map.at(column * pitch, row * pitch), scene.at(place), pitch);
                beliefs.getOrDefault(place, Belief.RIGHT)
                        .draw(map, Pen.box(column * pitch, row * pitch, 0.95 * pitch, 0.95 * pitch));
            }
        }
        Pose pose = scene.pose();
        Props.robot(map.at(pose.column() * pitch, pose.row() * pitch)
                .turned(Math.atan2(pose.heading().east(), -pose.heading().south()) / (2 * Math.PI))
                .scaled(pitch / 54));
    }

    private static void draw(Pen pen, Square square, double pitch) {
        Swatch swatch = Swatch.of(LABELS, LABELS.indexOf(square.label()));
        pen.fill(Pen.box(0, 0, 0.95 * pitch, 0.95 * pitch), square == Square.FLOOR ? FLOOR : swatch.colour());
        if (EnumSet.of(Square.KEY, Square.DOOR, Square.BOX, Square.GOAL).contains(square)) {
            pen.text(square.label(), 0.35 * pitch, swatch.ink()).bold().centred(0, 0);
        }
    }
}
