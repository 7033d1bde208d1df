package org.wander.learn.states;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.states.Coverage.Prospect;

/** The edges that the next test might aim at. A survey fails if it meets an open edge, which must come first. */
final class Suspects {
    private static final double PASS_MARK_GROWTH = 1.4;

    private final Coverage coverage;
    private final Routes routes;
    private final List<Prospect> edges = new ArrayList<>();
    private final DoubleArrayList runningDoubt = new DoubleArrayList();
    private double passMark = 1;
    private boolean metOpenEdge;

    Suspects(Coverage coverage, Routes routes) {
        this.coverage = coverage;
        this.routes = routes;
    }

    /** Takes every edge within reach. */
    boolean surveyAll(State from) {
        clear();
        routes.nearest(from, state -> !gather(state, Double.POSITIVE_INFINITY));
        return !metOpenEdge;
    }

    /** Takes the nearest state's edges that are short of the pass mark, which rises when all have passed. */
    boolean surveyNearest(State from) {
        clear();
        while (routes.nearest(from, state -> !gather(state, passMark) || !edges.isEmpty()) == null) {
            passMark *= PASS_MARK_GROWTH;
        }
        return !metOpenEdge;
    }

    /** One of the edges, by chance in proportion to doubt. */
    Prospect pick(UniformRandomProvider random) {
        double point = random.nextDouble(runningDoubt.topDouble());
        int found = DoubleArrays.binarySearch(runningDoubt.elements(), 0, edges.size(), point);
        return edges.get(found < 0 ? ~found : found);
    }

    private void clear() {
        edges.clear();
        runningDoubt.clear();
        metOpenEdge = false;
    }

    private boolean gather(State state, double bar) {
        for (Arrival edge : state.edges) {
            Prospect prospect = coverage.prospect(edge);
            if (prospect == null) {
                metOpenEdge = true;
            } else if (prospect.testsPassed < bar) {
                runningDoubt.add(prospect.doubt() + (edges.isEmpty() ? 0 : runningDoubt.topDouble()));
                edges.add(prospect);
            }
        }
        return !metOpenEdge;
    }
}
