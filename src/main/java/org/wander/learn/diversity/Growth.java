package org.wander.learn.diversity;

import static org.wander.model.Model.UNKNOWN;

import java.util.Comparator;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;

/** Settles the open edges that the evidence decides, surest first, since each one adds to the evidence on the rest. */
final class Growth {
    /** The chance of being wrong that is accepted in settling an edge. */
    private static final double MAX_RISK = 0.12;
    /** Less is accepted with many actions, since wrong edges that lie close together cannot be told apart. */
    private static final double MAX_RISK_PER_CLASS = 0.72;

    private static final double SURE_OF_NEW_CLASS = 0.9;
    private static final int WITNESSES_FOR_NEW_CLASS = 4;
    /** A favourite with this many times an even share of the odds holds up a new class. */
    private static final double CONTENDER = 4;
    /** Rivals that keep up with the favourite for this many matches are taken for its duplicates. */
    private static final int MATCHES_TO_BREAK_TIE = 16;
    /** After this many witnesses that nothing could be compared with, it is time to guess. */
    private static final int PATIENCE = 15;

    private static final int PATIENCE_WITH_A_FAVOURITE = 3 * PATIENCE;
    private static final double GOOD_GUESS = 0.6;
    private static final long MIN_ALLOWANCE = 20_000_000;
    private static final int AUDITS_ALLOWED = 4;

    /** The grounds for a verdict, strongest first. New classes wait, as the other verdicts may make them needless. */
    private enum Grounds {
        CLEAR_FAVOURITE,
        TIED_FAVOURITE,
        NO_CANDIDATE,
        GUESS
    }

    /** What to do with an edge, as judged at one revision of the theory. The source is unknown for a new class. */
    private record Verdict(int edge, int source, Grounds grounds, double share, int revision) {}

    private static final Comparator<Verdict> SUREST_FIRST =
            Comparator.comparing(Verdict::grounds).thenComparingDouble(verdict -> -verdict.share());

    private final Theory theory;
    private final int maxClasses;
    private final Queue<Verdict> verdicts = new PriorityQueue<>(SUREST_FIRST);
    private final long deadline;

    /** A spell of growth, which may do a few audits' worth of work. What it leaves undone waits for the next. */
    Growth(Theory theory, int maxClasses) {
        this.theory = theory;
        this.maxClasses = maxClasses;
        Graph graph = theory.graph();
        long auditWork = (long) graph.size() * (theory.experience().rows() + graph.edgeCount());
        deadline = theory.work().done() + MIN_ALLOWANCE + AUDITS_ALLOWED * auditWork;
    }

    /** Weighs every open edge, and again as long as that settles some. */
    void sweep() {
        int revision;
        do {
            revision = theory.revision();
            decide(theory.graph().edges());
        } while (theory.revision() != revision);
    }

    /** Weighs those of the edges that are open, and the edges of any class that this makes. */
    void decide(IntStream edges) {
        edges.forEach(this::consider);
        while (!verdicts.isEmpty()) {
            Verdict verdict = verdicts.remove();
            if (verdict.revision() == theory.revision()) {
                carryOut(verdict);
            } else {
                judge(verdict.edge()).ifPresent(fresh -> {
                    if (fresh.grounds().compareTo(verdict.grounds()) <= 0) {
                        carryOut(fresh);
                    } else {
                        verdicts.add(fresh);
                    }
                });
            }
        }
    }

    private void consider(int edge) {
        if (theory.graph().isOpen(edge)
                && !theory.isPutOff(edge)
                && theory.work().done() < deadline) {
            judge(edge).ifPresent(verdicts::add);
        }
    }

    private void carryOut(Verdict verdict) {
        Graph graph = theory.graph();
        if (verdict.source() != UNKNOWN) {
            theory.settle(verdict.edge(), verdict.source());
        } else if (graph.size() < maxClasses && !graph.isRandom(verdict.edge())) {
            int first = graph.edge(theory.sprout(verdict.edge()), 0);
            IntStream.range(first, graph.edgeCount()).forEach(this::consider);
        }
    }

    private Optional<Verdict> judge(int edge) {
        Odds odds = theory.weigh(edge);
        Tally tally = odds.tally();
        double favouriteShare = odds.favouriteShare();
        double newShare = odds.novelty() / odds.totalWeight();
        boolean hasFavourite = favouriteShare >= newShare;
        if (1 - favouriteShare
                <= Math.min(MAX_RISK, MAX_RISK_PER_CLASS / theory.graph().actionCount())) {
            return verdict(edge, odds.favourite(), Grounds.CLEAR_FAVOURITE, favouriteShare);
        }
        if (hasFavourite && tally.matches() * tally.weightPerWitness() >= MATCHES_TO_BREAK_TIE) {
            return verdict(edge, odds.favourite(), Grounds.TIED_FAVOURITE, favouriteShare);
        }
        // In a large graph the true source starts so far behind that it needs many matches to catch up.
        boolean isCatchingUp =
                tally.matches() > 0 && favouriteShare * theory.graph().size() > CONTENDER;
        if (newShare >= SURE_OF_NEW_CLASS && !isCatchingUp && tally.witnesses() >= WITNESSES_FOR_NEW_CLASS) {
            return verdict(edge, UNKNOWN, Grounds.NO_CANDIDATE, newShare);
        }
        // Some candidates cannot be compared with anything until a guess has made the graph grow. Each such class is
        // one
        // more candidate to wait for, or the same few witnesses would make class after class.
        int patience = (hasFavourite ? PATIENCE_WITH_A_FAVOURITE : PATIENCE) * (1 + tally.matches());
        if (tally.witnesses() * tally.weightPerWitness() >= Math.max(patience, odds.count())) {
            return verdict(edge, favouriteShare >= GOOD_GUESS ? odds.favourite() : UNKNOWN, Grounds.GUESS, newShare);
        }
        return Optional.empty();
    }

    private Optional<Verdict> verdict(int edge, int source, Grounds grounds, double share) {
        return Optional.of(new Verdict(edge, source, grounds, share, theory.revision()));
    }
}
