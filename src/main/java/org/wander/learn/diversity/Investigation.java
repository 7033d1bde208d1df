package org.wander.learn.diversity;

import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Optional;

/** Keeps one theory in line with the experience as it grows: settles edges, takes back wrong ones, and audits. */
final class Investigation {
    /** The work that each tick pays towards the next review, and the further work per class. */
    private static final int REVIEW_WORK_PER_TICK = 10_000;

    private static final int REVIEW_WORK_PER_CLASS = 60;
    /** Reviews are no more frequent than this share of the experience. */
    private static final double MIN_REVIEW_GAP = 0.01;

    private static final int MAX_REPAIR_ROUNDS = 3;

    private final Theory theory;
    private final Growth growth;
    private final Audit audit;
    private int nextReview;
    int conflicts;

    Investigation(Theory theory, int maxClasses) {
        this.theory = theory;
        growth = new Growth(theory, maxClasses);
        audit = new Audit(theory);
    }

    Theory theory() {
        return theory;
    }

    boolean isAudited() {
        return audit.isCurrent();
    }

    /** Takes in the rows that the experience has gained since it had {@code from}. */
    void absorb(int from) {
        Experience experience = theory.experience();
        Lineages lineages = theory.lineages();
        boolean isDue = experience.rows() >= nextReview || !audit.isInStep();
        IntSet witnessed = new IntLinkedOpenHashSet();
        for (int row = from; row < experience.rows(); row++) {
            lineages.addRow();
            for (int sensor = 0; sensor < theory.graph().sensorCount(); sensor++) {
                isDue |= theory.noise().isNone() && lineages.isMispredicted(row, sensor);
                int root = lineages.root(lineages.cell(row, sensor));
                int action = experience.action(lineages.rowOf(root));
                if (action != Experience.BREAK && lineages.prediction(row, sensor) == Votes.NONE) {
                    witnessed.add(theory.graph().edge(lineages.classOf(root), action));
                }
            }
            if (!isDue) {
                audit.hear(row);
            }
        }
        if (!isDue) {
            growth.decide(witnessed.intStream());
        }
        if (isDue || !audit.isInStep()) {
            review();
        }
    }

    /** Weighs every edge again in the light of the whole experience. */
    void review() {
        long before = theory.work().done();
        for (int round = 1; round <= MAX_REPAIR_ROUNDS && (round == 1 || isTroubled()); round++) {
            if (round > 1) {
                IntList discredited = audit.discredited();
                if (!discredited.isEmpty()) {
                    theory.reopen(discredited);
                }
            }
            resolveConflicts();
            growth.sweep();
            Graph merged = new Twins(theory).merge().orElse(theory.graph());
            reshaped = merged.readableClasses().length < merged.size();
            if (reshaped) {
                theory.adopt(merged);
            } else if (!theory.lineages().isFresh()) {
                theory.retrace();
            }
            audit.hearAll();
        }
        long cost = theory.work().done() - before;
        long pay = REVIEW_WORK_PER_TICK
                + (long) REVIEW_WORK_PER_CLASS * theory.graph().size();
        int rows = theory.experience().rows();
        nextReview = rows + 1 + (int) Math.max((double) cost / pay, MIN_REVIEW_GAP * rows);
    }

    private boolean reshaped;

    private boolean isTroubled() {
        return reshaped
                || !audit.discredited().isEmpty()
                || new Blame(theory).culprit().isPresent();
    }

    private void resolveConflicts() {
        if (!theory.lineages().isFresh()) {
            theory.retrace();
        }
        Blame blame = new Blame(theory);
        for (Optional<Integer> culprit = blame.culprit(); culprit.isPresent(); culprit = blame.culprit()) {
            conflicts++;
            theory.reopen(IntList.of(culprit.get()));
        }
    }
}
