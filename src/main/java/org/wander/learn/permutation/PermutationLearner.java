package org.wander.learn.permutation;

import static org.wander.learn.steps.Step.act;
import static org.wander.learn.steps.Step.findFirst;
import static org.wander.learn.steps.Step.give;
import static org.wander.model.Model.UNKNOWN;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.wander.learn.Briefing;
import org.wander.learn.graph.Bounds;
import org.wander.learn.graph.DoublingLearner;
import org.wander.learn.graph.Effort;
import org.wander.learn.graph.PartialGraph;
import org.wander.learn.steps.Step;
import org.wander.model.Test;

/**
 * Version P of Schapire's thesis (figure 3.2), for worlds where every action can be undone. It follows each action round
 * its cycle before it adds classes, so that every class can be set up from a sensor (theorem 8) and compared with any
 * test in a single run.
 */
public final class PermutationLearner extends DoublingLearner {
    /** How long and how many the random walks are. */
    public enum Walks {
        PRACTICAL,
        /** As theorems 10 and 11 require, which is affordable only for the smallest worlds. */
        THEOREM
    }

    private final Walks walks;

    public PermutationLearner(Briefing briefing, Bounds bounds, Walks walks) {
        super(briefing, bounds);
        this.walks = walks;
    }

    @Override
    protected Step<Boolean> build(PartialGraph graph, Effort effort) {
        return new Attempt(graph, effort).defineEdgesFrom(0);
    }

    @Override
    protected String explain(String symptom) {
        return "The permutation learner " + symptom + ". It needs a world with no noise where every action can be"
                + " undone. For others, use the periodic learner, or auto.";
    }

    private final class Attempt {
        private final PartialGraph graph;
        private final int bound;
        private final int trials;
        private final long walk;

        Attempt(PartialGraph graph, Effort effort) {
            this.graph = graph;
            this.bound = effort.bound();
            this.trials = walks == Walks.THEOREM ? effort.provenTrials() : effort.practicalTrials();
            this.walk = walks == Walks.THEOREM ? effort.provenWalk() : effort.practicalWalk();
        }

        /** The outer loop: while χ([t], b) is undefined for some t and b. */
        Step<Boolean> defineEdgesFrom(int firstEdge) {
            for (int edge = firstEdge; edge < graph.size() * body.actionCount(); edge++) {
                int t = edge / body.actionCount();
                int b = edge % body.actionCount();
                int next = edge + 1;
                if (graph.source(t, b) == UNKNOWN) {
                    return followCycle(t, b, graph.test(t).after(b), new ArrayList<>())
                            .thenUse(closed -> closed ? defineEdgesFrom(next) : give(false));
                }
            }
            return give(true);
        }

        /** The inner loop: tries bt, bbt and so on until one of them, {@code power}, is in a known class. */
        private Step<Boolean> followCycle(int t, int b, Test power, List<Test> newTests) {
            if (graph.size() + newTests.size() > bound || graph.isRefuted()) {
                return give(false);
            }
            return findFirst(graph.size(), s -> equivalent(s, power)).thenUse(s -> {
                if (s.isEmpty()) {
                    newTests.add(power);
                    return followCycle(t, b, power.after(b), newTests);
                }
                int last = t;
                for (Test test : newTests) {
                    int added = graph.add(test);
                    graph.setSource(last, b, added);
                    last = added;
                }
                graph.setSource(last, b, s.getAsInt());
                return give(true);
            });
        }

        /** Section 3.4.1: if the path a sets s up from sensor p, then s ≡ t just when p ≡ at. */
        private Step<Boolean> equivalent(int s, Test t) {
            PartialGraph.SetUp path = graph.setUp(s).orElseThrow();
            return findFirst(
                            trials,
                            trial -> beginExperiment(walk).then(() -> {
                                int p = body.sense(path.sensor());
                                return act(path.actions().toIntArray())
                                        .thenDo(() -> act(t.actions()))
                                        .thenGive(() -> body.sense(t.sensor()) != p);
                            }))
                    .map(OptionalInt::isEmpty);
        }
    }
}
