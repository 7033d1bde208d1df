package org.wander.learn.diversity.inference;

import static org.wander.model.Model.UNKNOWN;

import java.util.Comparator;
import java.util.Optional;

/**
 * What to do with an open edge, as judged at one revision of a theory.
 *
 * @param source the class to settle on, or unknown for a new class
 * @param share the share of the odds that speaks for the verdict
 */
record EdgeDecision(int edge, int source, Grounds grounds, double share, int revision) {
    static final Comparator<EdgeDecision> SUREST_FIRST =
            Comparator.comparing(EdgeDecision::grounds).thenComparingDouble(verdict -> -verdict.share());

    /** The chance of being wrong that is accepted in settling an edge. */
    private static final double MAX_RISK = 0.12;
    /** Less is accepted with many actions, since wrong edges that lie close together cannot be told apart. */
    private static final double MAX_RISK_PER_CLASS = 0.72;
    /** Rivals that keep up with the favourite for this many matches are taken for its duplicates. */
    private static final int MATCHES_TO_BREAK_TIE = 16;

    private static final double SURE_OF_NEW_CLASS = 0.9;
    private static final int WITNESSES_FOR_NEW_CLASS = 4;
    private static final int WITNESSES_AFTER_A_CHANGE = 40;
    /** A favourite is plausible with this many times an even share of the odds, and a contender with more. */
    private static final double PLAUSIBLE = 0.5;

    private static final double CONTENDER = 4;
    /** After this many witnesses that nothing could be compared with, it is time to guess. */
    private static final int PATIENCE = 15;

    private static final int PATIENCE_WITH_A_FAVOURITE = 3 * PATIENCE;
    private static final double GOOD_GUESS = 0.6;

    /** Strongest first. New classes wait, as the other verdicts may make them needless. */
    enum Grounds {
        CLEAR_FAVOURITE,
        TIED_FAVOURITE,
        NO_CANDIDATE,
        GUESS
    }

    /** Weighs an edge whose class is so many moves from a sensor, and gives a verdict if the evidence allows one. */
    static Optional<EdgeDecision> on(Theory theory, int edge, int distance) {
        EdgePosterior odds = theory.weigh(edge);
        return groundsFor(theory.graph(), edge, odds, distance).map(grounds -> {
            boolean isForFavourite = grounds.compareTo(Grounds.NO_CANDIDATE) < 0;
            int source = isForFavourite || odds.favouriteShare() >= GOOD_GUESS ? odds.favourite() : UNKNOWN;
            double share = isForFavourite ? odds.favouriteShare() : odds.noveltyShare();
            return new EdgeDecision(edge, source, grounds, share, theory.revision());
        });
    }

    private static Optional<Grounds> groundsFor(DraftGraph graph, int edge, EdgePosterior odds, int distance) {
        Likelihood tally = odds.tally();
        double favouriteShare = odds.favouriteShare();
        // A false source of a random action's edge is often right, so only a long run of matches will do.
        boolean isRandom = graph.isRandom(edge);
        if (!isRandom && 1 - favouriteShare <= Math.min(MAX_RISK, MAX_RISK_PER_CLASS / graph.actionCount())) {
            return Optional.of(Grounds.CLEAR_FAVOURITE);
        }
        if (odds.isFavouriteAhead() && tally.matches() * tally.weightPerWitness() >= MATCHES_TO_BREAK_TIE) {
            return Optional.of(Grounds.TIED_FAVOURITE);
        }
        return isRandom || isTooSoonToGrow(graph, odds, distance) ? Optional.empty() : groundsToGrow(graph, odds);
    }

    private static boolean isTooSoonToGrow(DraftGraph graph, EdgePosterior odds, int distance) {
        int witnesses = odds.tally().witnesses();
        // After a change, an edge that no class fits has more often been blamed for another's fault.
        if (graph.marks().hasMemories() && witnesses < WITNESSES_AFTER_A_CHANGE) {
            return true;
        }
        // The further back a witness is traced, the less there is to compare it with. A few could otherwise make a
        // chain as long as the experience, which goes round and round a ring.
        return odds.favouriteShare() * graph.size() > PLAUSIBLE && witnesses < distance;
    }

    private static Optional<Grounds> groundsToGrow(DraftGraph graph, EdgePosterior odds) {
        Likelihood tally = odds.tally();
        // In a large graph the true source starts so far behind that it needs many matches to catch up.
        boolean isCatchingUp = tally.matches() > 0 && odds.favouriteShare() * graph.size() > CONTENDER;
        if (odds.noveltyShare() >= SURE_OF_NEW_CLASS && !isCatchingUp && tally.witnesses() >= WITNESSES_FOR_NEW_CLASS) {
            return Optional.of(Grounds.NO_CANDIDATE);
        }
        // Some candidates cannot be compared with anything until a guess has made the graph grow.
        int patience = (odds.isFavouriteAhead() ? PATIENCE_WITH_A_FAVOURITE : PATIENCE) * (1 + tally.matches());
        boolean isOutOfPatience = tally.witnesses() * tally.weightPerWitness() >= patience;
        return isOutOfPatience ? Optional.of(Grounds.GUESS) : Optional.empty();
    }
}
