package org.wander.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.wander.report.chart.Curve;
import org.wander.report.chart.Line;
import org.wander.sim.RobotResult;
import org.wander.text.Words;

/** Chooses a chart's lines: one per robot while a reader can tell them apart, and beyond that one per group. */
public final class RobotLines {
    public static final int MAX_LINES = 16;

    /** Ways to name a robot's group, from the finest to the coarsest. */
    private static final List<Function<RobotCurve, String>> GROUPINGS = List.of(
            robot -> inRun(robot, robot.result().world() + ", " + robot.result().learner()),
            robot -> robot.result().world() + ", " + robot.result().learner(),
            robot -> worldType(robot.result()) + ", " + robot.result().learner(),
            robot -> robot.result().learner(),
            robot -> "all worlds and learners");

    private record Group(String label, boolean assisted) {}

    private RobotLines() {}

    public static List<Line> of(List<RobotCurve> robots) {
        if (robots.size() > MAX_LINES) {
            return grouped(robots, GROUPINGS);
        }
        return robots.stream().map(RobotLines::single).toList();
    }

    /** A line per world and learner, whatever the robots' number and runs. */
    public static List<Line> pooled(List<RobotCurve> robots) {
        return grouped(robots, GROUPINGS.subList(1, GROUPINGS.size()));
    }

    private static List<Line> grouped(List<RobotCurve> robots, List<Function<RobotCurve, String>> groupings) {
        Function<RobotCurve, String> label = groupings.getFirst();
        Map<Group, List<RobotCurve>> groups = robots.stream()
                .collect(groupingBy(
                        robot -> new Group(label.apply(robot), robot.result().assisted()),
                        LinkedHashMap::new,
                        toList()));
        if (groups.size() > MAX_LINES) {
            return grouped(robots, groupings.subList(1, groupings.size()));
        }
        List<Line> lines = new ArrayList<>();
        groups.forEach(
                (group, members) -> lines.add(members.size() == 1 ? single(members.getFirst()) : band(group, members)));
        return lines;
    }

    private static Line single(RobotCurve robot) {
        RobotResult result = robot.result();
        return Line.of(
                inRun(robot, result.name()),
                result.assisted(),
                List.of(robot.curve()),
                result.exactAt(),
                result.surprises());
    }

    /** Marks the median tick of exactness, and the median first surprise of the robots that had one. */
    private static Line band(Group group, List<RobotCurve> members) {
        Cohort cohort = new Cohort(members.stream().map(RobotCurve::result).toList());
        List<Curve> curves = members.stream().map(RobotCurve::curve).toList();
        double exactAt = cohort.medianExactAt();
        double surprise = cohort.median(robot ->
                robot.surprises().isEmpty() ? Double.NaN : robot.surprises().getFirst());
        boolean someInexact = cohort.isInspectable() && cohort.exactCount() < members.size();
        String exact = someInexact ? ", " + Words.number(cohort.exactCount()) + " exact" : "";
        return Line.of(
                group.label() + " (" + Words.count(members.size(), "robot") + exact + ")",
                group.assisted(),
                curves,
                Double.isFinite(exactAt) ? Long.valueOf(Math.round(exactAt)) : null,
                Double.isFinite(surprise) ? List.of(Math.round(surprise)) : List.of());
    }

    private static String inRun(RobotCurve robot, String label) {
        return robot.run().isEmpty() || robot.run().equals(label) ? label : robot.run() + ": " + label;
    }

    /** A world's description starts with its type. */
    private static String worldType(RobotResult robot) {
        return robot.world().split("[ ,(]", 2)[0];
    }
}
