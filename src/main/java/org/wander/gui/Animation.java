package org.wander.gui;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;
import org.wander.gui.draw.Drawing;
import org.wander.gui.draw.Headline;
import org.wander.run.Cadence;
import org.wander.sim.Simulation;

/** A run as an animated GIF of the first robot's world and model, with the curves of all. It needs no display. */
public final class Animation implements Screen {
    private static final Rectangle FRAME = new Rectangle(900, 760);
    private static final Map<Panel, Rectangle> PLACES = Map.of(
            Panel.HEADLINE, new Rectangle(0, 0, 900, Headline.HEIGHT),
            Panel.WORLD, new Rectangle(0, 80, 420, 300),
            Panel.MODEL, new Rectangle(420, 80, 480, 300),
            Panel.CURVES, new Rectangle(0, 380, 900, 380));

    /** The gaps between frames grow with the ticks, so that a run of any length makes a short film. */
    private static final int FRAMES_BEFORE_THINNING = 7;

    private static final int CENTISECONDS = 25;
    private static final int LAST_CENTISECONDS = 400;

    private final BufferedImage frame = new BufferedImage(FRAME.width, FRAME.height, BufferedImage.TYPE_INT_RGB);

    private Animation() {}

    /** Runs the simulation until it ends or the time is up. */
    public static void record(Simulation simulation, Cadence timeLimit, OutputStream out) throws IOException {
        Animation film = new Animation();
        Graphics2D graphics = film.frame.createGraphics();
        graphics.fill(FRAME);
        graphics.dispose();
        Spectator spectator = new Spectator(simulation, film, "");
        try (Gif gif = new Gif(out)) {
            simulation.start();
            for (long tick = 1, next = 1; simulation.isRunning() && !timeLimit.isDue(); tick++) {
                simulation.tick();
                if (tick == next) {
                    next += 1 + tick / FRAMES_BEFORE_THINNING;
                    spectator.sendAll();
                    gif.add(film.frame, CENTISECONDS);
                }
            }
            spectator.conclude("");
            spectator.sendAll();
            gif.add(film.frame, LAST_CENTISECONDS);
        }
    }

    @Override
    public void show(Map<Panel, Drawing> drawings) {
        Graphics2D graphics = frame.createGraphics();
        PLACES.forEach((panel, place) -> Optional.ofNullable(drawings.get(panel))
                .ifPresent(drawing -> graphics.drawImage(
                        Easel.render(panel.title(), drawing, new Easel.Room(place.width, place.height, 1)),
                        place.x,
                        place.y,
                        null)));
        graphics.dispose();
    }

    @Override
    public int chosenRobot() {
        return 0;
    }
}
