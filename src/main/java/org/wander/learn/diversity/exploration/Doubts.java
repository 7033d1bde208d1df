package org.wander.learn.diversity.exploration;

import org.wander.learn.diversity.inference.DraftGraph;
import org.wander.learn.diversity.inference.EdgePosterior;
import org.wander.learn.diversity.inference.Proof;
import org.wander.learn.diversity.inference.Theory;

/** What is left to learn about each edge, as the planner weighs it. Each doubt is a chance that the edge is wrong. */
final class Doubts {
    /** A remembered edge needs its tests less urgently than a new one. */
    private static final double WEIGHT_OF_MEMORIES = 0.1;

    private final double[] totals;
    private final boolean[] hasRivals;
    private final double[] ofNewClass;
    private final double[] vague;

    Doubts(Theory theory) {
        DraftGraph graph = theory.graph();
        totals = new double[graph.edgeCount()];
        hasRivals = new boolean[totals.length];
        ofNewClass = new double[totals.length];
        vague = new double[totals.length];
        boolean isAllProven = Proof.areAllEdgesProven(theory);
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

    /** Whether a settled edge has rivals that must be ruled out. */
    boolean hasRivals(int edge) {
        return hasRivals[edge];
    }

    /** The chance that a settled edge's source is really a new class. */
    double ofNewClass(int edge) {
        return ofNewClass[edge];
    }

    /** The doubt about a settled edge that names no other source: from a lack of tests. */
    double vague(int edge) {
        return vague[edge];
    }

    private void assess(Theory theory, int edge, boolean isAllProven) {
        DraftGraph graph = theory.graph();
        EdgePosterior odds = theory.odds(edge);
        boolean isProven = Proof.isProven(theory, edge);
        boolean lacksTests = odds.tally().matches() < Proof.matchesNeeded(graph, edge);
        // With nothing else to do, go on testing evenly; but a random action would scramble the values.
        boolean isWorthTesting = lacksTests || (isAllProven && !graph.isRandom(edge));
        if (isWorthTesting) {
            vague[edge] = odds.doubtFromFewTests() * (graph.marks().isRemembered(edge) ? WEIGHT_OF_MEMORIES : 1);
        }

        if (!graph.marks().isRemembered(edge)) {
            hasRivals[edge] = !isProven;
            ofNewClass[edge] = lacksTests ? odds.noveltyShare() : 0;
        }
        double ofRivals = hasRivals[edge] ? odds.candidatesWeight() / odds.totalWeight() : 0;
        totals[edge] = vague[edge] + ofNewClass[edge] + ofRivals;
    }
}
