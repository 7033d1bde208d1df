package org.wander.learn.graph;

import org.jspecify.annotations.Nullable;
import org.wander.learn.Briefing;
import org.wander.learn.Stage;
import org.wander.learn.steps.PredictionWalk;
import org.wander.learn.steps.SequentialLearner;
import org.wander.learn.steps.Step;
import org.wander.model.Model;

/** A learner that meets the two needs of theorem 3 in turn: first the update graph, then its values. */
public abstract class GraphLearner extends SequentialLearner {
    private PartialGraph graph;
    private @Nullable ValueSolver values;

    protected GraphLearner(Briefing briefing) {
        super(briefing);
        graph = new PartialGraph(briefing.actionCount(), briefing.sensorCount());
    }

    /** Forgets any earlier graph, and starts one with a class for each sensor. */
    protected final PartialGraph startGraph() {
        graph = new PartialGraph(body.actionCount(), body.sensorCount());
        values = null;
        return graph;
    }

    /** Finds the values of the graph, which must have all its edges, and then checks its predictions. */
    protected final Step<PredictionWalk> findValuesAndCheck(int checksPerEdge) {
        ValueSolver solver = new ValueSolver(graph.model(), body.senseAll());
        values = solver;
        return solver.solve(graph::test).then(() -> PredictionWalk.check(body, solver.model(), checksPerEdge));
    }

    @Override
    protected final void follow(int action, int[] reading) {
        if (values == null) {
            graph.follow(action, reading);
        } else {
            values.follow(action, reading);
        }
    }

    @Override
    public final Model model() {
        Model model = values == null ? graph.model() : values.model();
        return stage() == Stage.CONVERGED ? model.minimal() : model;
    }
}
