package org.wander.sweep.runs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.wander.model.InputException;
import org.wander.scenario.Knob;
import org.wander.scenario.RobotSpec;
import org.wander.scenario.Scenario;
import org.wander.scenario.SweepPlan.Axis;
import org.wander.text.Words;

/**
 * Numbers the runs of a sweep, each of which is one robot with one combination of values and one seed. All the runs of
 * one seed come before those of the next, so that an unfinished sweep has sampled its cells evenly, and more seeds can
 * be added later.
 */
public final class Design {
    private static final int MAX_CELLS = 1_000_000;
    private static final int MAX_RUNS = 100_000_000;

    private final Scenario scenario;
    private final List<Axis> axes;
    private final List<Cell> cells;

    /** Where each cell's runs start among those of one seed, and then how many runs one seed has. */
    private final int[] starts;

    public Design(Scenario scenario) {
        this.scenario = scenario;
        this.axes = scenario.sweep().axes().stream()
                .sorted(Comparator.comparing((Axis axis) -> axis.knob().role())
                        .thenComparing(axis -> !axis.knob().isType()))
                .toList();
        List<Cell> crossed = scenario.robots().stream()
                .map(robot -> new Cell(robot, List.of(robot.name())))
                .toList();
        for (Axis axis : axes) {
            crossed = cross(crossed, axis);
        }
        this.cells = crossed;
        long perSeed = cells.stream().mapToLong(cell -> cell.robot().count()).sum();
        checkLimit(perSeed > MAX_RUNS / scenario.sweep().seeds(), MAX_RUNS, "runs");
        this.starts = new int[cells.size() + 1];
        for (int cell = 0; cell < cells.size(); cell++) {
            starts[cell + 1] = starts[cell] + cells.get(cell).robot().count();
        }
    }

    /** A robot that lacks the axis's setting is not split, as its runs would all be the same. */
    private static List<Cell> cross(List<Cell> cells, Axis axis) {
        Knob knob = axis.knob();
        List<Cell> crossed = new ArrayList<>();
        for (Cell cell : cells) {
            for (String value : knob.appliesTo(cell.robot()) ? axis.values() : List.of(Cell.ABSENT)) {
                List<String> levels = new ArrayList<>(cell.levels());
                levels.add(value);
                RobotSpec robot = knob.isType() ? knob.turn(cell.robot(), value) : cell.robot();
                crossed.add(new Cell(robot, List.copyOf(levels)));
            }
            checkLimit(crossed.size() > MAX_CELLS, MAX_CELLS, "combinations of robots and values");
        }
        return crossed;
    }

    private static void checkLimit(boolean exceeded, int limit, String things) {
        if (exceeded) {
            throw new InputException("a sweep may have at most " + Words.number(limit) + " " + things);
        }
    }

    public Scenario scenario() {
        return scenario;
    }

    /** The world's axes and then the learner's, each with its type first. */
    public List<Axis> axes() {
        return axes;
    }

    public List<Cell> cells() {
        return cells;
    }

    public int runCount() {
        return runsPerSeed() * scenario.sweep().seeds();
    }

    /** The cell's runs, seed by seed. */
    public IntStream runsOf(int cell) {
        int robots = cells.get(cell).robot().count();
        return IntStream.range(0, robots * scenario.sweep().seeds())
                .map(nth -> nth / robots * runsPerSeed() + starts[cell] + nth % robots);
    }

    /** How many runs of the same cell come before this one. */
    int rankInCell(int run) {
        return run / runsPerSeed() * cellOf(run).robot().count() + member(run);
    }

    public Cell cellOf(int run) {
        return cells.get(cellNumber(run));
    }

    public long seedOf(int run) {
        return scenario.seed() + run / runsPerSeed();
    }

    public String robotNameOf(int run) {
        return cellOf(run).robot().nameAt(member(run));
    }

    /** The cell's robot with all its swept values. */
    public RobotSpec robot(Cell cell) {
        RobotSpec robot = cell.robot();
        for (int axis = 0; axis < axes.size(); axis++) {
            robot = axes.get(axis).knob().turn(robot, cell.levels().get(axis + 1));
        }
        return robot;
    }

    private int runsPerSeed() {
        return starts[cells.size()];
    }

    private int cellNumber(int run) {
        int found = Arrays.binarySearch(starts, run % runsPerSeed());
        return found >= 0 ? found : -found - 2;
    }

    private int member(int run) {
        return run % runsPerSeed() - starts[cellNumber(run)];
    }
}
