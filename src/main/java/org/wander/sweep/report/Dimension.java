package org.wander.sweep.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;
import org.wander.scenario.Knob;
import org.wander.scenario.RobotSpec;
import org.wander.scenario.SweepPlan.Axis;
import org.wander.sweep.runs.Cell;
import org.wander.sweep.runs.Design;

/**
 * One way in which cells differ: their robot, or their value on an axis.
 *
 * @param place its place among a cell's levels
 * @param isSetting false for robots and types, whose names speak for themselves
 */
record Dimension(int place, String name, boolean isSetting, List<String> levels) {
    static Dimension robots(Design design) {
        List<String> names =
                design.scenario().robots().stream().map(RobotSpec::name).toList();
        return new Dimension(0, "robot", false, names);
    }

    /** The dimensions that have more than one level, from the one that changes slowest. */
    static List<Dimension> of(Design design) {
        List<Dimension> dimensions = new ArrayList<>(List.of(robots(design)));
        for (Axis axis : design.axes()) {
            Knob knob = axis.knob();
            dimensions.add(new Dimension(dimensions.size(), knob.shortKey(), !knob.isType(), axis.values()));
        }
        dimensions.removeIf(dimension -> dimension.levels().size() < 2);
        return dimensions;
    }

    /** Such as {@code register, size 8, auto}. */
    static String describe(Cell cell, List<Dimension> dimensions) {
        return dimensions.stream()
                .filter(dimension -> !dimension.levelOf(cell).equals(Cell.ABSENT))
                .map(dimension -> dimension.label(dimension.levelOf(cell)))
                .collect(joining(", "));
    }

    String label(String level) {
        return isSetting ? name + " " + level : level;
    }

    String levelOf(Cell cell) {
        return cell.levels().get(place);
    }

    boolean isNumeric() {
        return isSetting && levels.stream().allMatch(NumberUtils::isParsable);
    }
}
