package org.wander.learn.diversity;

/** The standards that an edge or a value must meet before it needs no more tests. */
final class Proof {
    static final int ENOUGH_MATCHES = 12;
    private static final int MATCHES_FOR_A_MEMORY = 6;
    /** Among the many false sources of a random action's edges, some have long runs of luck. */
    private static final int MATCHES_DESPITE_CHANCE = 60;
    /** With noisy sensors, the lead in readings that makes a value certain. */
    private static final int ENOUGH_LEAD = 5;

    private static final double NEGLIGIBLE_WITH_NOISE = 1e-4;

    private Proof() {}

    /** Whether an edge has made its predictions, and has no rival left that could ever differ from its source. */
    static boolean isProven(Theory theory, int edge) {
        Graph graph = theory.graph();
        Odds odds = theory.odds(edge);
        if (graph.isOpen(edge)) {
            return theory.isUnknowable(edge);
        }
        // Noise never quite rules a rival out.
        double leeway = theory.noise().isNone() ? 0 : NEGLIGIBLE_WITH_NOISE * odds.sourceWeight();
        boolean isUnrivalled = graph.marks().isRemembered(edge) || odds.candidatesWeight() <= leeway;
        return odds.tally().matches() >= matchesNeeded(graph, edge) && (isUnrivalled || graph.defines(edge));
    }

    static boolean areAllEdgesProven(Theory theory) {
        return theory.graph().edges().allMatch(edge -> isProven(theory, edge));
    }

    /** The predictions that a settled edge must have made. */
    static int matchesNeeded(Graph graph, int edge) {
        if (graph.marks().isRemembered(edge)) {
            return graph.marks().areMemoriesDoubted() ? MATCHES_FOR_A_MEMORY : 0;
        }
        if (graph.defines(edge)) {
            return 0;
        }
        return graph.isRandom(edge) ? MATCHES_DESPITE_CHANCE : ENOUGH_MATCHES;
    }

    static boolean isValueKnown(Theory theory, int testClass) {
        int vote = theory.lineages().vote(theory.experience().rows() - 1, testClass);
        return Votes.lead(vote) >= (theory.noise().isInSensors() ? ENOUGH_LEAD : 1);
    }
}
