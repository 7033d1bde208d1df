package org.wander.gui.worlds;

import java.awt.Color;
import java.awt.Shape;
import java.util.List;
import java.util.Map;
import org.wander.gui.draw.Pen;
import org.wander.gui.draw.Sketch;
import org.wander.gui.draw.Swatch;
import org.wander.report.chart.Palette;
import org.wander.world.Pose;
import org.wander.world.map.Scene;

/** The grid or the walled room from above. The rim shows the wall, or the squares that lie over the edge. */
final class MapSketch implements Sketch {
    private static final int MAX_SQUARES = 15;
    private static final double RIM = 16;
    private static final double MAP = HEIGHT - 2 * RIM - 8;

    private final int[][] colours;
    private final List<String> values;
    private final Pose pose;
    private final boolean walled;
    private final Map<Scene.Place, Belief> beliefs;
    private final int size;
    private final int shown;
    private final double pitch;

    MapSketch(int[][] colours, List<String> values, Pose pose, boolean walled, Map<Scene.Place, Belief> beliefs) {
        this.beliefs = beliefs;
        this.colours = colours;
        this.values = values;
        this.pose = pose;
        this.walled = walled;
        size = colours.length;
        shown = Math.min(size, MAX_SQUARES);
        pitch = MAP / shown;
    }

    @Override
    public String caption() {
        String part = shown < size ? "The nearest " + shown + " x " + shown + " squares. " : "";
        return part + "It sees what is ahead" + (walled ? "." : "; the edges wrap round.") + Belief.KEY;
    }

    @Override
    public void sketch(Pen pen) {
        int left = firstShown(pose.column());
        int top = firstShown(pose.row());
        for (int row = -1; row <= shown; row++) {
            for (int column = -1; column <= shown; column++) {
                pen.fill(square(column, row), colour(left + column, top + row, isRim(column) || isRim(row)));
                if (!isRim(column) && !isRim(row)) {
                    beliefs.getOrDefault(
                                    new Scene.Place(Math.floorMod(left + column, size), Math.floorMod(top + row, size)),
                                    Belief.UNKNOWN)
                            .draw(pen, square(column, row));
                }
            }
        }
        int column = pose.column() - left;
        int row = pose.row() - top;
        int east = pose.heading().east();
        int south = pose.heading().south();
        pen.mark(square(ahead(column, east), ahead(row, south)));
        Props.robot(pen.at(centre(column), centre(row))
                .turned(Math.atan2(east, -south) / (2 * Math.PI))
                .scaled(Math.min(2, pitch / 54)));
    }

    private int firstShown(int robot) {
        int centred = robot - shown / 2;
        return walled || shown == size ? Math.max(0, Math.min(centred, size - shown)) : centred;
    }

    private int ahead(int place, int step) {
        return walled ? place + step : Math.floorMod(place + step, shown);
    }

    private Color colour(int column, int row, boolean onRim) {
        if (walled && (Math.min(column, row) < 0 || Math.max(column, row) >= size)) {
            return Swatch.of(values, values.indexOf("wall")).colour();
        }
        Color colour = Swatch.of(values, colours[Math.floorMod(row, size)][Math.floorMod(column, size)])
                .colour();
        return onRim ? Palette.faded(colour, 0.25) : colour;
    }

    private Shape square(int column, int row) {
        return Pen.box(centre(column), centre(row), side(column), side(row));
    }

    private boolean isRim(int place) {
        return place < 0 || place >= shown;
    }

    private double centre(int place) {
        return isRim(place) ? Math.copySign((MAP + RIM) / 2, place) : (place + 0.5) * pitch - MAP / 2;
    }

    private double side(int place) {
        return (isRim(place) ? RIM : pitch) - 3;
    }
}
