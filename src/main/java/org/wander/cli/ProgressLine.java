package org.wander.cli;

import java.util.Comparator;
import java.util.List;
import org.wander.learn.Outlook;
import org.wander.learn.Stage;
import org.wander.scenario.Scenario;
import org.wander.sim.Robot;
import org.wander.sim.Status;
import org.wander.sim.Until;
import org.wander.text.Words;

/**
 * How far a run has got, going by the robot with most left to do.
 *
 * @param share of the work, from 0 to 1
 */
record ProgressLine(double share, String text) {
    private static final int MINUTE = 60;
    private static final int HOUR = 60 * MINUTE;

    static ProgressLine of(List<Robot> robots, Scenario scenario, double ticksPerSecond) {
        List<Robot> running = robots.stream()
                .filter(robot -> robot.status() == Status.RUNNING)
                .toList();
        Robot robot = running.stream()
                .max(Comparator.comparingLong(one -> one.outlook().movesLeft()))
                .orElse(robots.getFirst());
        Outlook outlook = robot.outlook();
        long untilLimit = scenario.maxTicks() - robot.ticks();
        boolean runsToLimit = scenario.until() == Until.MAX_TICKS || robot.stage() != Stage.LEARNING;
        long left = runsToLimit ? untilLimit : Math.min(untilLimit, outlook.movesLeft());
        String estimate = left == 0 || ticksPerSecond == 0
                ? ""
                : (runsToLimit ? ", " : outlook.isTesting() ? ", about " : ", over ") + Words.count(left, "move") + " ("
                        + duration((double) left / ticksPerSecond) + ") left";
        String text = "tick " + Words.number(robot.ticks()) + ", " + phase(robot) + estimate
                + (robots.size() > 1 ? ", " + Words.count(running.size(), "robot") + " left" : "");
        // While it explores, nothing says how far it has to go.
        boolean isKnown = runsToLimit || outlook.isTesting();
        return new ProgressLine(
                isKnown ? (double) robot.ticks() / Math.max(1.0, (double) robot.ticks() + (double) left) : 0, text);
    }

    private static String phase(Robot robot) {
        return switch (robot.stage()) {
            case LEARNING -> robot.outlook().isTesting() ? "testing" : "exploring";
            case CONVERGED -> "converged";
            case TRAPPED -> "trapped";
            case STUCK -> "given up";
        };
    }

    private static String duration(double seconds) {
        if (seconds < 2 * MINUTE) {
            return (long) Math.ceil(seconds) + " s";
        }
        return seconds < 2 * HOUR
                ? Math.round(seconds / MINUTE) + " min"
                : Words.number(Math.round(seconds / HOUR)) + " h";
    }
}
