package org.wander.run;

import java.util.List;
import org.wander.scenario.Assembly;
import org.wander.scenario.Scenario;
import org.wander.sim.Simulation;

/**
 * A simulation that is ready to run. Making it first refuses a bad scenario before any folder exists.
 *
 * @param command the arguments that repeat the run
 */
public record Setup(List<String> command, Scenario scenario, Simulation simulation) {
    public static Setup of(List<String> command, Scenario scenario) {
        return new Setup(command, scenario, Assembly.simulation(scenario));
    }
}
