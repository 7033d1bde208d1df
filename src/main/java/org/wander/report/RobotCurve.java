package org.wander.report;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.wander.report.chart.Curve;
import org.wander.sim.RobotResult;
import org.wander.store.CurveFile;

/**
 * A robot's result with its learning curve.
 *
 * @param run names the robot's run on a chart of several runs, and is otherwise empty
 */
public record RobotCurve(String run, RobotResult result, Curve curve) {
    /** Reads the robots' curves from their run's folder. */
    public static List<RobotCurve> read(Path folder, String run, List<RobotResult> robots) {
        Map<String, Curve> curves = new HashMap<>();
        CurveFile.forEach(folder, point -> curves.computeIfAbsent(point.robot(), name -> new Curve())
                .add(point));
        return robots.stream()
                .map(robot -> new RobotCurve(run, robot, curves.getOrDefault(robot.name(), new Curve())))
                .toList();
    }
}
