package org.wander.learn.diversity;

import java.util.stream.IntStream;

/** What is left to learn about each edge, as the planner weighs it. Each doubt is a chance that the edge is wrong. */
final class Doubts {
    /** A defining edge's rivals are only possible twins, which do little harm. */
    private static final double WEIGHT_OF_TWINS = 0.1;

    private static final double WEIGHT_OF_MEMORIES = 0.1;

    private final double[] totals;
    private final double[] rivalWeights;
    private final double[] ofNewClass;
    private final double[] vague;

    Doubts(Theory theory) {
        Graph graph = theory.graph();
        totals = new double[graph.edgeCount()];
        rivalWeights = new double[totals.length];
        ofNewClass = new double[totals.length];
        vague = new double[totals.length];
        boolean isAllProven = IntStream.range(0, totals.length).allMatch(edge -> StoppingRule.isProven(theory, edge));
        for (int edge = 0; edge < totals.length; edge++) {
            if (graph.isOpen(edge)) {
                totals[edge] = theory.isUnknowable(edge) || theory.isPutOff(edge) ? 0 : 1;
            } else {
                assess(theory, edge, isAllProven);
            }
        }
        theory.work().add(6L * totals.length);
    }

    double total(int edge) {
        return totals[edge];
    }

    /** How much the shares of a settled edge's rivals count. */
    double rivalWeight(int edge) {
        return rivalWeights[edge];
    }

    /** The chance that a settled edge's source is really a new class. */
    double ofNewClass(int edge) {
        return ofNewClass[edge];
    }

    /** The doubt about a settled edge that names no other source: from blame, or from a lack of tests. */
    double vague(int edge) {
        return vague[edge];
    }

    private void assess(Theory theory, int edge, boolean isAllProven) {
        Graph graph = theory.graph();
        Odds odds = theory.odds(edge);
        boolean isProven = StoppingRule.isProven(theory, edge);
        boolean lacksTests = !isProven && odds.tally().matches() < StoppingRule.ENOUGH_MATCHES;
        // With nothing else to do, go on testing evenly; but a random action would scramble the values.
        boolean isWorthTesting = lacksTests || (isAllProven && !graph.isRandom(graph.actionOf(edge)));
        if (isWorthTesting) {
            vague[edge] = odds.doubtFromFewTests() * (graph.isRemembered(edge) ? WEIGHT_OF_MEMORIES : 1);
        }
        vague[edge] += theory.blame().map(blame -> blame.shares().get(edge)).orElse(0.0);
        if (!graph.isRemembered(edge)) {
            rivalWeights[edge] = graph.defines(edge) ? WEIGHT_OF_TWINS : isProven ? 0 : 1;
            ofNewClass[edge] = lacksTests ? odds.novelty() / odds.totalWeight() : 0;
        }
        double ofRivals = rivalWeights[edge] == 0 ? 0 : odds.candidatesWeight() / odds.totalWeight();
        totals[edge] = vague[edge] + ofNewClass[edge] + rivalWeights[edge] * ofRivals;
    }
}
