package org.wander.store;

import java.util.List;
import org.wander.sim.RobotResult;

/**
 * How a run has gone.
 *
 * @param command the command line that repeats the run
 * @param scenario the run's settings, as YAML text
 */
public record RunSummary(long seed, String command, String scenario, List<RobotResult> robots) {
    public RunSummary {
        robots = List.copyOf(robots);
    }
}
