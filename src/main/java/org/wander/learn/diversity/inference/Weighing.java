package org.wander.learn.diversity.inference;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;

/** Works out the odds on an open edge, from its prior and all its witnesses. */
final class Weighing {
    /** How many of the best candidates get a trial. */
    private static final int MAX_TRIALS = 4;
    /** A favourite with less of the odds than this is not worth a full trial. */
    private static final double PROMISING = 0.03;

    private final Theory theory;
    private final Lineages lineages;
    private final int edge;
    private final int testClass;
    private final EdgePosterior prior;
    private final EdgePosterior posterior;
    private final IntList witnessRows = new IntArrayList();

    Weighing(Theory theory, int edge) {
        this.theory = theory;
        this.edge = edge;
        lineages = theory.lineages();
        testClass = theory.graph().classOf(edge);
        prior = SourcePrior.of(theory, edge);
        posterior = SourcePrior.of(theory, edge);
    }

    EdgePosterior posterior() {
        hearWitnesses();
        allowForConstant();
        int tried = UNKNOWN;
        for (int i = 0; i < MAX_TRIALS && posterior.count() > 0 && posterior.favourite() != tried; i++) {
            tried = posterior.favourite();
            Likelihood tally =
                    tried == testClass || posterior.favouriteShare() >= PROMISING ? trial(tried) : recount(tried);
            if (posterior.favourite() == tried) {
                posterior.setTally(tally);
            }
        }
        return posterior;
    }

    private void hearWitnesses() {
        IntList rows = theory.experience().rowsOf(theory.graph().actionOf(edge));
        long effort = rows.size();
        for (int i = 0; i < rows.size(); i++) {
            int row = rows.getInt(i);
            int root = lineages.cell(row, testClass);
            if (lineages.voteAt(root) != Votes.NONE) {
                witnessRows.add(row);
                effort += posterior.count();
                posterior.hear(lineages.voteAt(root), row, root, Votes.NONE, lineages);
            }
        }
        theory.work().add(effort);
    }

    /** A constant is its own source, but no likelier on the witnesses than a new class that never changes. */
    private void allowForConstant() {
        double boost = posterior.tally().oddsOfConstant() / prior.weightOf(testClass);
        if (boost > 1 && posterior.weightOf(testClass) > 0) {
            prior.reweigh(testClass, boost * prior.weightOf(testClass));
            posterior.reweigh(testClass, boost * posterior.weightOf(testClass));
        }
    }

    /** Hearing the witnesses one by one misses the values that would cross the edge twice. A trial does not. */
    private Likelihood trial(int candidate) {
        Likelihood tally = lineages.trial(edge, candidate, theory.blankTally());
        posterior.reweigh(candidate, prior.weightOf(candidate) * tally.likelihood());
        return tally;
    }

    private Likelihood recount(int candidate) {
        Likelihood tally = theory.blankTally();
        witnessRows.forEach(row -> tally.compare(lineages.vote(row, testClass), lineages.vote(row - 1, candidate)));
        return tally;
    }
}
