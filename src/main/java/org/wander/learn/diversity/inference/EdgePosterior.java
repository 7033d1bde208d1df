package org.wander.learn.diversity.inference;

import static org.wander.model.Model.UNKNOWN;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The posterior over one edge's source: a weight for each class that is still a candidate, and one for a new class. */
public final class EdgePosterior {
    /** A candidate this much lighter than a new class, or than the settled source, is dropped. */
    private static final double NEGLIGIBLE = 1e-7;

    private static final double DOUBT_WHEN_UNTESTED = 0.015;
    private static final int MATCHES_TO_BE_TESTED = 2;

    public static final int SHORTLIST_SIZE = 10;

    /** A few candidates that stand for them all, with the shares of the posterior that they stand for. */
    @SuppressWarnings("ArrayRecordComponent") // Read in the planner's inner loop, and never compared.
    public record Shortlist(int[] classes, double[] shares) {}

    private int[] candidates;
    private double[] weights;
    private int count;
    private double novelty;
    private Likelihood tally;
    /** The edge's source once it is settled. It is then not among the candidates, which are its rivals. */
    private int source = UNKNOWN;

    private double sourceWeight;
    private double priorShare = 1;
    private @Nullable Shortlist shortlist;

    /** Takes over {@code prior}, the weight of each class. {@code novelty} is the weight of a new class. */
    EdgePosterior(double[] prior, double novelty, Likelihood blank) {
        this.weights = prior;
        this.novelty = novelty;
        this.tally = blank;
        count = prior.length;
        candidates = new int[count];
        Arrays.setAll(candidates, i -> i);
    }

    /** Makes a candidate the source. A class that has just been made for the edge takes the weight of a new class. */
    void settle(int newSource, boolean isNewClass) {
        source = newSource;
        sourceWeight = isNewClass ? novelty : weightOf(newSource);
        if (isNewClass) {
            novelty = 0;
        }
        dropIf(candidate -> candidate == newSource);
        priorShare = Math.max(NEGLIGIBLE, sourceWeight / totalWeight());
    }

    /** Raises the source's weight, before any witness is heard. */
    void favourSource(double weight) {
        sourceWeight = Math.max(sourceWeight, weight);
        priorShare = sourceWeight / totalWeight();
    }

    /** The source's share of the weight when it was settled. */
    double priorShare() {
        return priorShare;
    }

    /**
     * Takes in a witness that crossed the edge on its way into {@code row}. Classes of the witness's own lineage are
     * judged by {@code prediction}, since the lineage's vote includes the witness.
     */
    void hear(int witness, int row, int lineage, int prediction, Lineages lineages) {
        double chanceIfNew = tally.chanceIfNew(witness);
        sourceWeight =
                Math.min(sourceWeight * tally.ratio(witness, prediction, chanceIfNew), Likelihood.MAX_LIKELIHOOD);
        double floor = NEGLIGIBLE * Math.max(novelty, sourceWeight);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int root = lineages.root(lineages.cell(row - 1, candidates[i]));
            int held = root == lineage ? prediction : lineages.voteAt(root);
            double weight = weights[i] * tally.ratio(witness, held, chanceIfNew);
            if (weight > floor) {
                candidates[kept] = candidates[i];
                weights[kept++] = Math.min(weight, Likelihood.MAX_LIKELIHOOD);
            }
        }
        shrinkTo(kept);
        tally.compare(witness, prediction, chanceIfNew);
    }

    /** Replaces a candidate's weight by a more exact one. */
    void reweigh(int candidate, double weight) {
        weights[Arrays.binarySearch(candidates, 0, count, candidate)] = weight;
        if (weight <= NEGLIGIBLE * novelty) {
            dropIf(other -> other == candidate);
        }
        shortlist = null;
    }

    void dropIf(IntPredicate isOut) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (!isOut.test(candidates[i])) {
                candidates[kept] = candidates[i];
                weights[kept++] = weights[i];
            }
        }
        shrinkTo(kept);
    }

    int count() {
        return count;
    }

    /** The heaviest candidate, and the oldest of equals; unknown if none is left. */
    public int favourite() {
        int best = 0;
        for (int i = 1; i < count; i++) {
            if (weights[i] > weights[best]) {
                best = i;
            }
        }
        return count == 0 ? UNKNOWN : candidates[best];
    }

    double weightOf(int candidate) {
        int index = Arrays.binarySearch(candidates, 0, count, candidate);
        return index < 0 ? 0 : weights[index];
    }

    double favouriteShare() {
        return weightOf(favourite()) / totalWeight();
    }

    /** Whether the favourite is at least as likely as a new class. */
    boolean isFavouriteAhead() {
        return weightOf(favourite()) >= novelty;
    }

    double novelty() {
        return novelty;
    }

    public double noveltyShare() {
        return novelty / totalWeight();
    }

    double sourceWeight() {
        return sourceWeight;
    }

    public double candidatesWeight() {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += weights[i];
        }
        return sum;
    }

    public double totalWeight() {
        return Math.max(candidatesWeight() + novelty + sourceWeight, Double.MIN_NORMAL);
    }

    /** The record of the source or, while the edge is open, of the favourite. */
    public Likelihood tally() {
        return tally;
    }

    void setTally(Likelihood newTally) {
        tally = newTally;
    }

    /** Whether the source has made any predictions to speak of. */
    boolean isTested() {
        return tally.matches() >= MATCHES_TO_BE_TESTED;
    }

    /** The chance that the source is wrong. */
    double doubt() {
        return source == UNKNOWN ? 1 : (candidatesWeight() + novelty) / totalWeight();
    }

    /** The chance of an unknown source that nearly always agrees with this one. A match lowers it only a little. */
    public double doubtFromFewTests() {
        double tests = tally.matches() + 1;
        return DOUBT_WHEN_UNTESTED / (tests * tests);
    }

    /** Picks candidates at even steps through their summed weight, so that a heavy one is never missed. */
    public Shortlist shortlist() {
        if (shortlist == null) {
            int[] classes = new int[Math.min(count, SHORTLIST_SIZE)];
            double[] shares = new double[classes.length];
            double total = totalWeight();
            double step = candidatesWeight() / SHORTLIST_SIZE;
            double passed = step / 2;
            int size = 0;
            for (int i = 0; i < count && size < classes.length; i++) {
                passed += weights[i];
                double steps = Math.floor(passed / step);
                if (steps > 0 || count <= SHORTLIST_SIZE) {
                    classes[size] = candidates[i];
                    shares[size++] = (count <= SHORTLIST_SIZE ? weights[i] : steps * step) / total;
                    passed -= steps * step;
                }
            }
            shortlist = new Shortlist(Arrays.copyOf(classes, size), Arrays.copyOf(shares, size));
        }
        return shortlist;
    }

    private void shrinkTo(int kept) {
        count = kept;
        shortlist = null;
        if (count < candidates.length / 4) {
            candidates = Arrays.copyOf(candidates, count);
            weights = Arrays.copyOf(weights, count);
        }
    }
}
