package org.wander.gui.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/** Drawings as pixels, at the size of a {@link Sketch}'s stage. */
public final class Snapshots {
    public static final int WIDTH = (int) Sketch.WIDTH;
    public static final int HEIGHT = (int) Sketch.HEIGHT;

    private Snapshots() {}

    public static int[] pixels(Drawing drawing) {
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.fillRect(0, 0, WIDTH, HEIGHT);
        drawing.draw(graphics, WIDTH, HEIGHT);
        return image.getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH);
    }

    public static long count(int[] pixels, Color colour) {
        return Arrays.stream(pixels).filter(pixel -> pixel == colour.getRGB()).count();
    }
}
