package org.wander.learn.graph;

import java.util.Map;
import org.wander.learn.Briefing;
import org.wander.learn.UnsuitableWorldException;
import org.wander.learn.steps.Step;
import org.wander.text.Words;

/**
 * A learner that decides equivalence by experiment, and so needs a bound on the diversity. When its graph outgrows the
 * bound or predicts wrongly, it doubles the bound and starts again (end of section 3.4).
 */
public abstract class DoublingLearner extends GraphLearner {
    private static final int CHECKS_PER_EDGE = 25;
    private static final int MAX_CARE = 8;

    private final Bounds bounds;
    private int bound;
    private int care = 1;
    private long experiments;
    private long restarts;

    protected DoublingLearner(Briefing briefing, Bounds bounds) {
        super(briefing);
        this.bounds = bounds;
        this.bound = Math.max(bounds.firstBound(), (int) body.countedBefore("diversity-bound"));
        this.experiments = body.countedBefore("experiments");
        this.restarts = body.countedBefore("restarts");
        if (briefing.prior().isPresent()) {
            care *= 2;
            doubleBound();
        }
    }

    /** Adds all the edges. Gives false, sooner, if the bound proves too small or the graph is refuted. */
    protected abstract Step<Boolean> build(PartialGraph graph, Effort effort);

    /** Says what has gone wrong, what the algorithm needs of a world, and which learners need less. */
    protected abstract String explain(String symptom);

    /** Takes the random walk with which every experiment begins. */
    protected final Step<?> beginExperiment(long walkSteps) {
        experiments++;
        return body.randomWalk(walkSteps);
    }

    @Override
    protected final Step<String> learn() {
        PartialGraph graph = startGraph();
        return build(graph, new Effort(body.actionCount(), bound, care, bounds.error()))
                .thenUse(complete -> {
                    if (graph.isRefuted()) {
                        return retryWithMoreCare();
                    }
                    return complete ? confirm() : retryWithMoreRoom();
                });
    }

    private Step<String> confirm() {
        return findValuesAndCheck(care * CHECKS_PER_EDGE)
                .thenUse(walk -> walk.failed()
                        ? retryWithMoreCare()
                        : Step.give("Experiments never told the tests of a class apart, and " + walk.evidence()));
    }

    private Step<String> retryWithMoreRoom() {
        if (bound >= bounds.maxDiversity()) {
            throw new UnsuitableWorldException(
                    explain("found no graph within max-diversity (" + Words.count(bound, "class") + ")"));
        }
        doubleBound();
        return learn();
    }

    private Step<String> retryWithMoreCare() {
        if (care >= MAX_CARE) {
            throw new UnsuitableWorldException(explain("built one wrong graph after another"));
        }
        care *= 2;
        doubleBound();
        return learn();
    }

    private void doubleBound() {
        bound = Math.max(bound, Math.min(2 * bound, bounds.maxDiversity()));
        restarts++;
    }

    @Override
    protected final String progress() {
        String search = "is still looking for a graph of up to " + Words.count(bound, "class");
        // Only a graph that was wrong casts doubt on the world.
        return care > 1 ? explain(search + ", after a wrong one") : "The learner " + search + ".";
    }

    @Override
    protected final Map<String, Long> counts() {
        return Map.of(
                "experiments", experiments, "senses", body.senses(), "restarts", restarts, "diversity-bound", (long)
                        bound);
    }
}
