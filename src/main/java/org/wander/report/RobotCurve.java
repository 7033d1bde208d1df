package org.wander.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.wander.report.chart.Curve;
import org.wander.sim.RobotResult;
import org.wander.store.CurveFile;
import org.wander.store.SummaryFile;

/**
 * A robot's result with its learning curve.
 *
 * @param run names the robot's run on a chart of several runs, and is otherwise empty
 */
public record RobotCurve(String run, RobotResult result, Curve curve) {
    /** The robots of several runs. They carry their runs' names only if their own do not tell them apart. */
    public static List<RobotCurve> readAll(List<Path> folders) {
        boolean shortNames = allDiffer(folders, RobotCurve::lastName);
        List<RobotCurve> robots = new ArrayList<>();
        for (Path folder : folders) {
            String run = shortNames ? lastName(folder) : folder.toString();
            robots.addAll(read(folder, run, SummaryFile.read(folder).robots()));
        }
        if (allDiffer(robots, robot -> robot.result().name())) {
            robots.replaceAll(robot -> new RobotCurve("", robot.result(), robot.curve()));
        }
        return robots;
    }

    /** Reads the robots' curves from their run's folder. */
    public static List<RobotCurve> read(Path folder, String run, List<RobotResult> robots) {
        Map<String, Curve> curves = new HashMap<>();
        CurveFile.forEach(
                folder,
                point -> curves.computeIfAbsent(point.robot(), name -> new Curve())
                        .add(point));
        return robots.stream()
                .map(robot -> new RobotCurve(run, robot, curves.getOrDefault(robot.name(), new Curve())))
                .toList();
    }

    private static String lastName(Path folder) {
        return String.valueOf(folder.toAbsolutePath().normalize().getFileName());
    }

    private static <T> boolean allDiffer(List<T> items, Function<T, String> name) {
        return items.stream().map(name).distinct().count() == items.size();
    }
}
