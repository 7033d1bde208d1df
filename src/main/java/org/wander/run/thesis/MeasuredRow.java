package org.wander.run.thesis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.wander.report.chart.Quartiles;
import org.wander.run.thesis.PublishedRow.Costs;
import org.wander.run.thesis.PublishedRow.Environment;
import org.wander.scenario.Assembly;
import org.wander.scenario.Scenario;
import org.wander.sim.RobotResult;
import org.wander.sim.Simulation;
import org.wander.sim.Until;

/**
 * One learner in one of the table's worlds, over several seeds.
 *
 * @param published absent for a learner that the thesis does not have
 * @param medians the experiments are NaN for a learner that counts none
 * @param exactRuns how many runs converged on the exact model
 */
public record MeasuredRow(
        Environment environment, String learner, Optional<Costs> published, Costs medians, int exactRuns, int runs) {

    /** Each published row, and after each world's rows, one for the other learner. Seeds count from 1. */
    public static List<MeasuredRow> measureAll(String otherLearner, int seeds) {
        List<MeasuredRow> rows = new ArrayList<>();
        for (Environment environment : Environment.values()) {
            Scenario other = Scenario.of(environment.worldType).with("learner", otherLearner);
            PublishedRow.TABLE.stream()
                    .filter(row -> row.environment() == environment)
                    .forEach(row -> rows.add(reproduce(row, seeds)));
            rows.add(measure(environment, otherLearner, Optional.empty(), other, seeds));
        }
        return rows;
    }

    /** The thesis takes a bound on the diversity as given, so its programs are told the diversity. */
    public static MeasuredRow reproduce(PublishedRow row, int seeds) {
        Environment environment = row.environment();
        Scenario scenario = Scenario.of(environment.worldType)
                .with("learner", row.version().learnerType)
                .with("diversity-bound", String.valueOf(environment.diversity));
        return measure(environment, row.version().name(), Optional.of(row.costs()), scenario, seeds);
    }

    private static MeasuredRow measure(
            Environment environment, String learner, Optional<Costs> published, Scenario scenario, int seeds) {
        List<Costs> costs = new ArrayList<>();
        int exactRuns = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            Simulation simulation = Assembly.simulation(scenario.with(Scenario.SEED, String.valueOf(seed)));
            int sensors = simulation.robots().getFirst().world().sensors().size();
            RobotResult result = simulation.runToEnd().getFirst();
            costs.add(costsOf(result, sensors));
            exactRuns += Until.CONVERGED.isMetBy(result) ? 1 : 0;
        }
        Costs medians = new Costs(
                median(costs, Costs::moves),
                median(costs, Costs::senses),
                median(costs, Costs::experiments),
                median(costs, Costs::seconds));
        return new MeasuredRow(environment, learner, published, medians, exactRuns, seeds);
    }

    /** A learner that does not count its senses reads every sensor at every tick. */
    private static Costs costsOf(RobotResult result, int sensors) {
        long senses = result.findings().counts().getOrDefault("senses", result.ticks() * sensors);
        Long experiments = result.findings().counts().get("experiments");
        return new Costs(result.ticks(), senses, experiments == null ? Double.NaN : experiments, result.seconds());
    }

    private static double median(List<Costs> costs, ToDoubleFunction<Costs> part) {
        return Quartiles.of(costs.stream().mapToDouble(part).toArray()).median();
    }
}
