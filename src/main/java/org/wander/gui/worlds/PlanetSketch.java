package org.wander.gui.worlds;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.wander.gui.draw.Pen;
import org.wander.gui.draw.Sketch;
import org.wander.report.chart.Palette;
import org.wander.world.LittlePrince;

/** The Little Prince on his planet. Things on it are drawn upright, standing on the origin. */
record PlanetSketch(int place, boolean facesClockwise) implements Sketch {
    private static final double RADIUS = 96;
    private static final int STARS = 70;

    /** The prince stands this share of a turn short of a place, so as not to hide what is there. */
    private static final double STANDING_BACK = 0.04;

    private static final Color NIGHT = new Color(0x16224A);
    private static final Color GOLD = new Color(0xFFD54A);
    private static final Color GROUND = new Color(0xE3D3B4);
    private static final Color SHADE = new Color(0xA08F78);
    private static final Color LEAF = new Color(0x4DBB7A);
    private static final Color PETAL = new Color(0xE8424F);
    private static final Color ROCK = new Color(0x8A5A44);
    private static final Color SKIN = new Color(0xFFE0BD);

    @Override
    public String caption() {
        return "He senses only whether the rose or the volcano is where he stands.";
    }

    @Override
    public void sketch(Pen pen) {
        drawSky(pen);
        drawRose(standingAt(pen, LittlePrince.ROSE_PLACE, -STANDING_BACK));
        drawVolcano(standingAt(pen, LittlePrince.VOLCANO_PLACE, -STANDING_BACK));
        pen.fill(Pen.disc(0, 0, RADIUS), new GradientPaint(-50, -50, GROUND, 80, 80, SHADE));
        for (int spot = 0; spot < LittlePrince.PLACES; spot++) {
            standingAt(pen, spot, 0).fill(Pen.disc(0, 16, 5), ROCK);
        }
        standingAt(pen, place, 0).mark(Pen.disc(0, -32, 60));
        Pen prince = standingAt(pen, place, STANDING_BACK);
        drawPrince(prince.transformed(AffineTransform.getScaleInstance(facesClockwise ? 1 : -1, 1)));
    }

    private static Pen standingAt(Pen pen, int spot, double back) {
        return pen.turned((double) spot / LittlePrince.PLACES - back).at(0, 2 - RADIUS);
    }

    private static void drawSky(Pen pen) {
        pen.fill(Pen.box(0, 0, WIDTH, HEIGHT), NIGHT);
        UniformRandomProvider random = new SplitMix64(STARS);
        for (int star = 0; star < STARS; star++) {
            double x = random.nextDouble(-0.48, 0.48) * WIDTH;
            double y = random.nextDouble(-0.47, 0.47) * HEIGHT;
            pen.fill(Pen.disc(x, y, random.nextDouble(0.6, 2)), Palette.faded(GOLD, 0.7));
        }
    }

    private static void drawRose(Pen pen) {
        pen.line(0, 0, 0, -38, LEAF, 3);
        pen.fill(new Ellipse2D.Double(0, -22, 15, 7), LEAF);
        pen.fill(new Ellipse2D.Double(-15, -15, 15, 7), LEAF);
        Pen bloom = pen.at(0, -44);
        for (int petal = 0; petal < 5; petal++) {
            bloom.turned(petal / 5.0).fill(Pen.disc(0, -7, 7), PETAL);
        }
        bloom.stroke(Pen.disc(0, 0, 4.5), PETAL.darker(), 2);
    }

    private static void drawVolcano(Pen pen) {
        pen.fill(Pen.polygon(-26, 6, -8, -34, 8, -34, 26, 6), ROCK);
        pen.fill(Pen.polygon(-8, -34, 8, -34, 12, -24, 4, -28, 0, -19, -5, -28, -12, -24), PETAL);
        for (int puff = 0; puff < 3; puff++) {
            pen.fill(Pen.disc(-2 * puff, -42 - 10 * puff, 4 + 1.5 * puff), Palette.faded(Color.WHITE, 0.6));
        }
    }

    /** He faces to the right, with his scarf flying behind. */
    private static void drawPrince(Pen pen) {
        pen.line(-3, -16, -7, -2, LEAF, 5);
        pen.line(3, -16, 7, -2, LEAF, 5);
        pen.fill(Pen.polygon(-11, -14, -6, -42, 6, -42, 11, -14), LEAF);
        pen.line(2, -35, 17, -29, LEAF, 4);
        pen.fill(Pen.polygon(-2, -44, -28, -47, -22, -41, -28, -35, -2, -39), GOLD);
        pen.fill(Pen.disc(0, -53, 11), SKIN);
        pen.fill(
                Pen.polygon(-12, -50, -15, -62, -9, -62, -7, -70, -2, -65, 4, -71, 6, -64, 13, -63, 9, -58, -4, -57),
                GOLD);
        pen.fill(Pen.disc(6, -53, 1.6), Pen.INK);
        pen.line(-6, -42, 6, -42, GOLD, 4);
    }
}
