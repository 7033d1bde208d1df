package org.wander.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.wander.learn.Findings;
import org.wander.model.LabelledModel;
import org.wander.model.MealyMachine;
import org.wander.sim.CurvePoint;
import org.wander.sim.Expenses;
import org.wander.sim.RobotResult;
import org.wander.sim.Status;
import org.wander.sim.Trust;
import org.wander.sim.Visits;

/** Made-up results and run folders. */
public final class SampleRuns {
    public static final long TICKS = 2000;

    private SampleRuns() {}

    /** A robot that became exact at the tick, or that ran out of ticks if that is null. */
    public static RobotResult robot(String name, String world, Long exactAt) {
        boolean exact = exactAt != null;
        Status status = exact ? Status.CONVERGED : Status.MAX_TICKS;
        Findings findings = Findings.of("It was tested.");
        return new RobotResult(
                name,
                world,
                "auto",
                false,
                status,
                TICKS,
                exact,
                exactAt,
                exact ? 1 : 0.5,
                "mealy",
                2,
                0.25,
                findings,
                List.of(),
                List.of(),
                exact ? Trust.PASSED : Trust.UNFINISHED,
                Expenses.plain(TICKS),
                List.of(),
                Optional.empty());
    }

    /** A robot with something to say in every field. */
    public static RobotResult eventful(String name, String text) {
        Findings findings = new Findings("Evidence " + text, 0.048, 0.005, Map.of("resets", 1234L));
        return new RobotResult(
                name,
                "World " + text,
                "angluin-schapire",
                true,
                Status.FAILED,
                5_000_000_000L,
                null,
                null,
                0.9999,
                "update-graph",
                54,
                1.5,
                findings,
                List.of(1500L),
                List.of("Note " + text),
                Trust.REFUTED,
                new Expenses(1_000_000_000L, 6_000_000_000L, 77),
                List.of(1),
                Optional.of(new Visits(
                        "lamp = " + text,
                        2,
                        List.of(new Visits.Visit(1, 40, 40, 3L, 90L), new Visits.Visit(2, 70, 4, null, null)))));
    }

    public static LabelledModel toggle(String action, String value) {
        MealyMachine machine = new MealyMachine(1, 1, new int[] {1, 0}, new int[] {0, 1}, 0);
        return new LabelledModel(machine, List.of(action), List.of("lamp"), List.of("off", value));
    }

    public static RunSummary summary(List<RobotResult> robots) {
        return new RunSummary(7, "wander run toggle.yaml --seed 7", "seed: 7\n", robots);
    }

    /** Writes a summary and a curve to match it. */
    public static Path write(Path folder, List<RobotResult> robots) throws IOException {
        SummaryFile.write(Files.createDirectories(folder), summary(robots));
        try (CurveFile curve = CurveFile.open(folder, 0)) {
            for (RobotResult robot : robots) {
                curve.add(new CurvePoint(robot.name(), 1, 0, 1, 0));
                if (robot.exactAt() != null) {
                    curve.add(new CurvePoint(robot.name(), robot.exactAt(), 1, robot.modelSize(), 5));
                }
                curve.add(new CurvePoint(robot.name(), robot.ticks(), robot.accuracy(), robot.modelSize(), 5));
            }
        }
        return folder;
    }

    /** Every point of a run's curve. */
    public static List<CurvePoint> curveIn(Path folder) {
        List<CurvePoint> points = new ArrayList<>();
        CurveFile.forEach(folder, points::add);
        return points;
    }
}
