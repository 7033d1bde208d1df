package org.wander.learn.oracle;

import java.util.Map;
import org.wander.learn.Briefing;
import org.wander.learn.Teacher;
import org.wander.learn.UnsuitableWorldException;
import org.wander.learn.graph.GraphLearner;
import org.wander.learn.graph.PartialGraph;
import org.wander.learn.steps.Step;
import org.wander.model.Test;
import org.wander.text.Words;

/**
 * Figure 3.1 of Schapire's thesis: builds the update graph by asking a teacher which tests are equivalent, at most
 * |B|D^2 times. It moves only to find the values (section 3.1) and to check them.
 */
public final class OracleLearner extends GraphLearner {
    private final Teacher teacher;
    private final int maxDiversity;
    private long queries;

    public OracleLearner(Briefing briefing, Teacher teacher, int maxDiversity) {
        super(briefing);
        this.teacher = teacher;
        this.maxDiversity = maxDiversity;
        this.queries = body.countedBefore("queries");
    }

    @Override
    protected Step<String> learn() {
        PartialGraph graph = startGraph();
        for (int t = 0; t < graph.size(); t++) {
            for (int b = 0; b < body.actionCount(); b++) {
                graph.setSource(t, b, findOrAdd(graph.test(t).after(b), graph));
            }
        }
        // The teacher vouches for every edge, so the shortest check will do.
        return findValuesAndCheck(0).map(walk -> {
            if (walk.failed()) {
                throw new UnsuitableWorldException("The readings disagree with the teacher, so this world is noisy"
                        + " or has changed. The oracle learner cannot allow for that: use the auto learner.");
            }
            return "The teacher vouched for every edge, and " + walk.evidence();
        });
    }

    private int findOrAdd(Test test, PartialGraph graph) {
        for (int s = 0; s < graph.size(); s++) {
            queries++;
            if (teacher.equivalent(test, graph.test(s))) {
                return s;
            }
        }
        if (graph.size() >= maxDiversity) {
            throw new UnsuitableWorldException("This world has more than max-diversity (" + Words.number(maxDiversity)
                    + ") classes of tests. Use the states learner.");
        }
        return graph.add(test);
    }

    @Override
    protected Map<String, Long> counts() {
        return Map.of("queries", queries, "senses", body.senses());
    }
}
