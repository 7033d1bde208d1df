package org.wander.learn.diversity.inference;

import static org.wander.model.Model.UNKNOWN;

import java.util.Optional;
import java.util.stream.IntStream;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Findings;
import org.wander.learn.Trace;
import org.wander.learn.Work;
import org.wander.model.UpdateGraph;

/** An earlier model, as the starting point of a new theory. */
public record Recollection(UpdateGraph model, Findings findings, boolean isTested) {
    /** The prior, if it is an update graph that was complete but for a few actions with random effects. */
    public static Optional<Recollection> of(Prior prior, GraphLimits limits) {
        return Optional.of(prior.model())
                .filter(model -> model instanceof UpdateGraph && model.size() < limits.maxClasses())
                .map(model -> new Recollection((UpdateGraph) model, prior.findings(), prior.isTested()))
                .filter(Recollection::isComplete);
    }

    /**
     * A theory to go on with, after the ticks that led to a failed prediction, if any. Where actions are known to
     * slip, those ticks show where the robot is. Otherwise the world may have changed at any time during them, so they
     * serve only to point out suspects, and every edge is tested again.
     */
    public Theory resume(Trace trace, Work work) {
        DraftGraph graph = graph();
        NoiseAssumption noise =
                findings.slips() > 0 ? NoiseAssumption.SLIPS : new NoiseAssumption(findings.noise(), false);
        if (noise.slips() || trace.length() == 0 || !isTested) {
            return new Theory(new Experience(trace, 0), graph, noise, work);
        }
        Theory replay = new Theory(new Experience(trace, 0).from(0), graph, noise, work);
        Conflict.find(replay).ifPresent(blame -> blame.shares().keySet().forEach(graph.marks()::clear));
        graph.marks().doubtMemories();
        return new Theory(new Experience(trace, trace.length() - 1), graph, noise, work);
    }

    /** A random action leaves most classes unknown. A few unknown edges mean a learner that gave up. */
    private boolean isComplete() {
        return 2 * randomActions().count() < model.actionCount()
                && randomActions().allMatch(action -> 2 * unknownEdges(action) > model.size());
    }

    private IntStream randomActions() {
        return IntStream.range(0, model.actionCount()).filter(action -> unknownEdges(action) > 0);
    }

    private long unknownEdges(int action) {
        return IntStream.range(0, model.size())
                .filter(testClass -> model.source(testClass, action) == UNKNOWN)
                .count();
    }

    /** Gives each sensor a class of its own, since sensors that used to agree may no longer. */
    private DraftGraph graph() {
        int sensors = model.sensorCount();
        DraftGraph graph = new DraftGraph(model.actionCount(), sensors);
        int[] numbers = new int[model.size()];
        for (int testClass = 0; testClass < numbers.length; testClass++) {
            numbers[testClass] = graph.addClass();
        }
        for (int sensor = sensors - 1; sensor >= 0; sensor--) {
            numbers[model.sensorClass(sensor)] = sensor;
        }
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            int testClass = graph.classOf(edge);
            int original = testClass < sensors ? model.sensorClass(testClass) : testClass - sensors;
            int source = model.source(original, graph.actionOf(edge));
            if (source != UNKNOWN) {
                graph.set(edge, numbers[source]);
                graph.marks().markRemembered(edge);
            }
        }
        randomActions().forEach(graph.marks()::markRandom);
        return graph.trimmed();
    }
}
