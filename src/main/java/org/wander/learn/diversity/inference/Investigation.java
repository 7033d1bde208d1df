package org.wander.learn.diversity.inference;

import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;

/**
 * Keeps one theory in line with the trace. Each tick only updates the edges that its reading bears on. Now and then,
 * and at every conflict, a {@link Review} goes over the whole experience and mends the graph.
 */
public final class Investigation {
    private static final Wage REVIEW_WAGE = new Wage(10_000, 40);
    /** Reviews are at least this share of the experience apart. */
    private static final double MIN_REVIEW_GAP = 0.01;

    /** The same once there is nothing to mend. A misprediction still brings a review at once. */
    private static final double GAP_ONCE_PROVEN = 0.5;

    private final Theory theory;
    private final Audit audit;
    private int maxClasses;
    private int lastReview;
    private int nextReview;
    private boolean wasSound;

    public Investigation(Theory theory, int maxClasses) {
        this.theory = theory;
        this.maxClasses = maxClasses;
        audit = new Audit(theory);
    }

    public Theory theory() {
        return theory;
    }

    void allowClasses(int count) {
        maxClasses = count;
    }

    /** Whether the last review left nothing to mend, and the graph is as it was then. */
    public boolean isSound() {
        return wasSound && audit.isCurrent();
    }

    public boolean hasJustReviewed() {
        return lastReview == theory.experience().rows();
    }

    /** Takes in the ticks that the trace has gained. */
    public void catchUp() {
        Experience experience = theory.experience();
        boolean isDue = experience.rows() + experience.ticksBehind() >= nextReview || !audit.isInStep();
        IntSet witnessedEdges = new IntLinkedOpenHashSet();
        while (experience.ticksBehind() > 0) {
            int row = experience.rows();
            experience.advance();
            theory.lineages().addRow();

            isDue |= theory.noise().isNone() && theory.lineages().hasMisprediction(row);
            if (!isDue) {
                audit.hear(row);
                addWitnessedEdges(row, witnessedEdges);
            }
        }
        if (!isDue && !witnessedEdges.isEmpty()) {
            new Growth(theory, maxClasses, Growth.deadline(theory)).decide(witnessedEdges.intStream());
        }
        if (isDue || !audit.isInStep()) {
            review();
        }
    }

    public void review() {
        long before = theory.work().done();
        wasSound = new Review(theory, audit, maxClasses).hold();
        lastReview = theory.experience().rows();
        boolean isProven = theory.noise().isNone() && Proof.isComplete(this);
        double gap = Math.max(
                (isProven ? GAP_ONCE_PROVEN : MIN_REVIEW_GAP) * lastReview,
                REVIEW_WAGE.ticksToPay(theory.work().done() - before, theory.graph()));
        nextReview = lastReview + 1 + (int) gap;
    }

    /** A reading that nothing predicted is a witness for the open edge at the root of its lineage. */
    private void addWitnessedEdges(int row, IntSet edges) {
        Lineages lineages = theory.lineages();
        for (int sensor = 0; sensor < theory.graph().sensorCount(); sensor++) {
            int root = lineages.root(lineages.cell(row, sensor));
            int action = theory.experience().action(lineages.rowOf(root));
            if (action != Experience.BREAK && lineages.prediction(row, sensor) == Votes.NONE) {
                edges.add(theory.graph().edge(lineages.classOf(root), action));
            }
        }
    }
}
