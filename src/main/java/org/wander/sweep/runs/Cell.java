package org.wander.sweep.runs;

import java.util.List;
import org.wander.scenario.RobotSpec;
import org.wander.scenario.Types;

/**
 * One of a scenario's robots under one combination of the swept values. Its runs differ in their seeds.
 *
 * @param robot the robot with its swept types; {@link Design#robot} adds the swept settings
 * @param levels the robot's name, then its value on each of the design's axes
 */
public record Cell(RobotSpec robot, List<String> levels) {
    /** The level on an axis whose setting the robot does not have. */
    public static final String ABSENT = "";

    public boolean isAssisted() {
        return Types.learner(robot.learner().type()).isAssisted();
    }
}
