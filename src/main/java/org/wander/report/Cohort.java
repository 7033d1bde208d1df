package org.wander.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.wander.report.chart.Quartiles;
import org.wander.sim.RobotResult;

/** The robots that have the same world and learner, which stand as one when there are too many to show each. */
record Cohort(List<RobotResult> robots) {
    static List<Cohort> of(List<RobotResult> robots) {
        Map<List<String>, List<RobotResult>> groups = new LinkedHashMap<>();
        for (RobotResult robot : robots) {
            groups.computeIfAbsent(List.of(robot.world(), robot.learner()), key -> new ArrayList<>())
                    .add(robot);
        }
        return groups.values().stream().map(Cohort::new).toList();
    }

    RobotResult first() {
        return robots.getFirst();
    }

    boolean isInspectable() {
        return robots.stream().anyMatch(robot -> robot.exact() != null);
    }

    long exactCount() {
        return robots.stream()
                .filter(robot -> Boolean.TRUE.equals(robot.exact()))
                .count();
    }

    double median(ToDoubleFunction<RobotResult> measure) {
        return Quartiles.of(robots.stream().mapToDouble(measure).toArray()).median();
    }

    /** Infinite unless most of the robots became exact: those that never did are counted, not dropped. */
    double medianExactAt() {
        return median(robot -> robot.exactAt() == null ? Double.POSITIVE_INFINITY : robot.exactAt());
    }
}
