package org.wander.gui.draw;

import java.awt.Graphics2D;
import java.util.List;
import org.wander.report.Verdict;
import org.wander.sim.RobotResult;
import org.wander.sim.Status;
import org.wander.text.Words;

/**
 * Who is being watched, and how it is doing.
 *
 * @param activity what the robot is doing now, and why
 * @param news a line about the whole run, which gives way to the reason if the robot has failed
 */
public record Headline(RobotResult robot, String activity, String news, boolean isPaused) implements Drawing {
    public static final int HEIGHT = 76;

    private static final double FIGURE_WIDTH = 118;

    private record Figure(String name, String value) {}

    @Override
    public void draw(Graphics2D graphics, int width, int height) {
        Pen pen = new Pen(graphics);
        List<Figure> figures = figures();
        double left = width - figures.size() * FIGURE_WIDTH;
        String title = robot.world() + "  ·  learner: " + Verdict.learner(robot);
        pen.text(title, 19, Pen.INK).bold().within(left).from(0, 20);
        boolean failed = robot.status() == Status.FAILED && !robot.notes().isEmpty();
        pen.text(failed ? robot.notes().getFirst() : news, 13, Pen.MUTED)
                .within(width)
                .from(0, 63);
        pen.text(robot.status() == Status.RUNNING ? activity : "", 14, Pen.VIOLET)
                .within(left)
                .from(0, 43);
        for (int i = 0; i < figures.size(); i++) {
            double centre = left + (i + 0.5) * FIGURE_WIDTH;
            Figure figure = figures.get(i);
            pen.text(figure.value(), 19, Pen.INK).within(FIGURE_WIDTH - 8).centred(centre, 20);
            pen.text(figure.name(), 13, Pen.MUTED).centred(centre, 43);
        }
    }

    private List<Figure> figures() {
        String notExact = robot.exact() == null ? "unknown" : "not yet";
        return List.of(
                new Figure("tick", Words.number(robot.ticks())),
                new Figure("accuracy", Verdict.accuracy(robot)),
                new Figure("exact since", robot.exactAt() == null ? notExact : Words.number(robot.exactAt())),
                new Figure(
                        "status",
                        isPaused && robot.status() == Status.RUNNING
                                ? "paused"
                                : robot.status().label()));
    }
}
