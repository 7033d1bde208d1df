package org.wander.learn.diversity;

import static org.wander.model.Model.UNKNOWN;

import java.util.Optional;
import java.util.stream.IntStream;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Findings;
import org.wander.learn.Trace;
import org.wander.model.UpdateGraph;

/** An earlier model, as the starting point of a new theory. */
record Recollection(UpdateGraph model, Findings findings) {
    /** No more ticks than this are replayed to a new learner. */
    static final int MAX_REPLAYED_TICKS = 300;

    /** The prior, if it is an update graph that was complete but for a few actions with random effects. */
    static Optional<Recollection> of(Prior prior, Limits limits) {
        return Optional.of(prior.model())
                .filter(model -> model instanceof UpdateGraph && model.size() < limits.maxClasses())
                .map(model -> new Recollection((UpdateGraph) model, prior.findings()))
                .filter(Recollection::isComplete);
    }

    /**
     * A theory to go on with, after the ticks that led to a failed prediction, if any. Where actions are known to
     * slip, those ticks show where the robot is. Otherwise the world may have changed at any time during them, so they
     * serve only to point out suspects, and every edge is tested again.
     */
    Theory resume(Trace trace, Work work) {
        Graph graph = graph();
        Noise noise = findings.slips() > 0 ? Noise.SLIPS : new Noise(findings.noise(), false);
        if (noise.slips() || trace.length() == 0) {
            return new Theory(new Experience(trace, 0), graph, noise, work);
        }
        Theory replay = new Theory(new Experience(trace, 0).from(0), graph, noise, work);
        Blame.find(replay).ifPresent(blame -> blame.shares().keySet().forEach(graph.marks()::clear));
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
    private Graph graph() {
        int sensors = model.sensorCount();
        Graph graph = new Graph(model.actionCount(), sensors);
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
