package org.wander.run;

import java.util.List;
import org.wander.model.InputException;
import org.wander.scenario.Assembly;
import org.wander.scenario.RobotSpec;
import org.wander.scenario.Scenario;
import org.wander.sim.Simulation;
import org.wander.text.Words;

/**
 * A simulation that is ready to run. Making it first refuses a bad scenario before any folder exists.
 *
 * @param command the arguments that repeat the run
 */
public record Setup(List<String> command, Scenario scenario, Simulation simulation) {
    /** Each robot has files of its own, and the time to write them is not limited by {@code max-seconds}. */
    private static final int MAX_ROBOTS = 10_000;

    public static Setup of(List<String> command, Scenario scenario) {
        if (scenario.robots().stream().mapToLong(RobotSpec::count).sum() > MAX_ROBOTS) {
            throw new InputException("one run may have at most " + Words.count(MAX_ROBOTS, "robot")
                    + "; 'wander sweep' with 'seeds' repeats a robot any number of times");
        }
        return new Setup(command, scenario, Assembly.simulation(scenario));
    }
}
