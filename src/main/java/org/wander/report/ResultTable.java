package org.wander.report;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.wander.sim.RobotResult;
import org.wander.sim.Status;
import org.wander.store.RunSummary;
import org.wander.store.SummaryFile;
import org.wander.text.Table;
import org.wander.text.Words;

/** A run's results in short: a row per robot, or per world and learner when the robots are many. */
public final class ResultTable {
    private static final int MAX_ROBOT_ROWS = 24;
    private static final int MAX_COHORT_ROWS = 40;
    private static final int ROBOTS_SINGLED_OUT = 5;
    private static final int MAX_CELL_LENGTH = 48;
    private static final String NOT_KNOWN = "-";

    private ResultTable() {}

    /** The table with remarks on the robots beneath it, ending in a newline. */
    public static String render(RunSummary summary) {
        List<RobotResult> robots = summary.robots();
        StringBuilder text = new StringBuilder(table(robots).text());
        if (isSummarised(robots)) {
            text.append('\n').append(caption(robots)).append('\n');
        }
        for (RobotResult robot : singledOut(robots)) {
            List<String> remarks = Verdict.remarks(robot);
            if (!remarks.isEmpty()) {
                text.append('\n').append(Words.oneLine(robot.name())).append(":\n");
                remarks.forEach(remark -> text.append(Words.block("  ", remark)));
            }
        }
        return text.toString();
    }

    static boolean isSummarised(List<RobotResult> robots) {
        return robots.size() > MAX_ROBOT_ROWS;
    }

    static Table table(List<RobotResult> robots) {
        return isSummarised(robots) ? byCohort(robots) : byRobot(robots);
    }

    /** How to read a summarised table, and what it leaves out. */
    static String caption(List<RobotResult> robots) {
        int hidden = Cohort.of(robots).size() - MAX_COHORT_ROWS;
        long fellShort = robots.stream().filter(Verdict::fellShort).count();
        return "Ticks and sizes are medians."
                + (hidden > 0 ? " Not shown: " + Words.count(hidden, "more row") + "." : "")
                + (fellShort > 0 ? " " + Words.count(fellShort, "robot") + " fell short." : "")
                + " All " + Words.count(robots.size(), "robot") + " are in " + SummaryFile.NAME + ".";
    }

    /** The robots to remark on: all of a few, or the first of many that had trouble, failures first. */
    static List<RobotResult> singledOut(List<RobotResult> robots) {
        if (!isSummarised(robots)) {
            return robots;
        }
        return robots.stream()
                .filter(robot -> Verdict.fellShort(robot) || !robot.surprises().isEmpty())
                .sorted(Comparator.comparing((RobotResult robot) -> robot.status() != Status.FAILED)
                        .thenComparing(robot -> !Verdict.fellShort(robot)))
                .limit(ROBOTS_SINGLED_OUT)
                .toList();
    }

    private static Table byRobot(List<RobotResult> robots) {
        Table.Builder<RobotResult> table = Table.of(robots).text("robot", robot -> brief(robot.name()));
        if (!robots.stream().allMatch(robot -> robot.name().equals(robot.world()))) {
            table.text("world", robot -> brief(robot.world()));
        }
        return table.text("learner", Verdict::learner)
                .text("status", robot -> robot.status().label())
                .number("ticks", robot -> Words.number(robot.ticks()))
                .number("exact at", robot -> robot.exactAt() == null ? notExact(robot) : Words.number(robot.exactAt()))
                .number("accuracy", Verdict::accuracy)
                .text("model", Verdict::model)
                .number("seconds", robot -> Words.seconds(robot.seconds()))
                .build();
    }

    private static Table byCohort(List<RobotResult> robots) {
        return Table.of(Cohort.of(robots).stream().limit(MAX_COHORT_ROWS).toList())
                .text("world", cohort -> brief(cohort.first().world()))
                .text("learner", cohort -> Verdict.learner(cohort.first()))
                .number("robots", cohort -> Words.number(cohort.robots().size()))
                .text("status", ResultTable::statuses)
                .number("ticks", cohort -> Words.number(Math.round(cohort.median(RobotResult::ticks))))
                .number("exact", ResultTable::exactCount)
                .number("exact at", ResultTable::medianExactAt)
                .number("model size", cohort -> Words.number(Math.round(cohort.median(RobotResult::modelSize))))
                .build();
    }

    private static String statuses(Cohort cohort) {
        Map<Status, Long> counts =
                cohort.robots().stream().collect(groupingBy(RobotResult::status, TreeMap::new, counting()));
        List<String> parts = new ArrayList<>();
        counts.forEach((status, count) -> parts.add(Words.number(count) + " " + status.label()));
        return String.join(", ", parts);
    }

    private static String exactCount(Cohort cohort) {
        return cohort.isInspectable() ? Words.number(cohort.exactCount()) : NOT_KNOWN;
    }

    private static String medianExactAt(Cohort cohort) {
        double tick = cohort.medianExactAt();
        return Double.isFinite(tick) ? Words.number(Math.round(tick)) : notExact(cohort.first());
    }

    private static String brief(String name) {
        return Words.shorten(name, MAX_CELL_LENGTH);
    }

    private static String notExact(RobotResult robot) {
        return robot.exact() == null ? NOT_KNOWN : "not exact";
    }
}
