package org.wander.learn.diversity.inference;

import static org.wander.model.Model.UNKNOWN;

/** The odds on an edge before any witness is heard, from what the rest of the graph looks like. */
final class SourcePrior {
    /** The odds that an edge of an earlier model still holds. */
    static final double ODDS_OF_MEMORY = 1000;

    /** How many classes are expected to be still unknown, for each that has been found. */
    private static final double UNKNOWN_PER_KNOWN = 0.5;
    /** A world that has changed probably has no new classes. */
    private static final double UNKNOWN_AFTER_A_CHANGE = 0.1;
    /** The benefit of the doubt, in edges, that an action copies one class into two. */
    private static final double SHARING_ALLOWANCE = 0.5;
    /** In a world that has changed, a class may seem taken only because of an edge that no longer holds. */
    private static final double SHARING_AFTER_A_CHANGE = 0.8;

    /** For a theory that {@link Theory#guessIdle guesses idle}: so high that one match settles the edge, and no higher. */
    private static final double ODDS_OF_IDLE = 4;

    private SourcePrior() {}

    /** The prior of an edge, as if it were open. If it is settled, the odds hold its source. */
    static EdgePosterior of(Theory theory, int edge) {
        DraftGraph graph = theory.graph();
        int source = graph.source(edge);
        boolean defines = graph.defines(edge);
        graph.set(edge, UNKNOWN);
        EdgePosterior prior = ofOpen(theory, edge);
        graph.set(edge, source);
        if (source != UNKNOWN) {
            prior.settle(source, defines);
            if (graph.marks().isRemembered(edge)) {
                prior.favourSource(ODDS_OF_MEMORY);
            }
        }
        return prior;
    }

    /** Most actions move values about and copy few, so a class that one edge has taken seldom goes to a second. */
    private static EdgePosterior ofOpen(Theory theory, int edge) {
        DraftGraph graph = theory.graph();
        int action = graph.actionOf(edge);
        int settled = 0;
        int taken = 0;
        for (int source = 0; source < graph.size(); source++) {
            settled += graph.copierCount(source, action);
            taken += Math.min(1, graph.copierCount(source, action));
        }
        boolean hasChanged = graph.marks().hasMemories();
        double sharing = (settled - taken + SHARING_ALLOWANCE) / (settled + 1);
        sharing = settled == 0 ? 0 : Math.max(sharing, hasChanged ? SHARING_AFTER_A_CHANGE : 0);
        double unknownClasses = (hasChanged ? UNKNOWN_AFTER_A_CHANGE : 1) + UNKNOWN_PER_KNOWN * graph.newClassCount();
        double perFreeClass = (1 - sharing) / (graph.size() - taken + unknownClasses);
        double perCopier = sharing / Math.max(1, settled);
        double[] weights = new double[graph.size()];
        for (int source = 0; source < weights.length; source++) {
            int copiers = graph.copierCount(source, action);
            weights[source] = copiers == 0 ? perFreeClass : perCopier * copiers;
        }
        theory.rules().favour(graph, edge, sharing, weights);
        int own = graph.classOf(edge);
        if (theory.guessesIdle() && graph.copierCount(own, action) == 0) {
            weights[own] = Math.max(weights[own], ODDS_OF_IDLE);
        }
        theory.work().add(2L * weights.length);
        return new EdgePosterior(weights, perFreeClass * unknownClasses, theory.blankTally());
    }
}
