package org.wander.learn.diversity;

import static org.wander.model.Model.UNKNOWN;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Settles the open edges that the evidence decides, surest first, since each one adds to the evidence on the rest. */
final class Growth {
    private static final double SURE_OF_SOURCE = 0.9;
    private static final double SURE_OF_NEW_CLASS = 0.85;
    /** Rivals that match this often as well are taken for duplicates of the favourite. */
    private static final int MATCHES_TO_BREAK_TIE = 16;
    /** After this many witnesses, candidates that nothing could be compared with no longer hold up a new class. */
    private static final int PATIENCE = 10;

    private static final int MIN_WITNESSES = 2;

    private static final double GOOD_GUESS = 0.6;
    private static final long MIN_ALLOWANCE = 20_000_000;

    /** What to do with an edge. The source is unknown for a new class. */
    private record Verdict(int edge, int source, double priority, int revision) {}

    private final Theory theory;
    private final int maxClasses;
    private long deadline;
    private final Queue<Verdict> verdicts =
            new PriorityQueue<>(Comparator.comparingDouble(Verdict::priority).reversed());

    Growth(Theory theory, int maxClasses) {
        this.theory = theory;
        this.maxClasses = maxClasses;
    }

    /** Bounds the work until the next call, at a few times that of an audit. What is left over waits. */
    void renewAllowance() {
        Graph graph = theory.graph();
        long cells = (long) theory.experience().rows() * graph.size();
        deadline = theory.work().done() + MIN_ALLOWANCE + 4 * (cells + (long) graph.edgeCount() * graph.size());
    }

    private boolean isInTime() {
        return theory.work().done() < deadline;
    }

    /** Weighs every open edge, and again as long as that settles some. */
    void sweep() {
        int revision;
        do {
            revision = theory.revision();
            decide(IntStream.range(0, theory.graph().edgeCount()));
        } while (theory.revision() != revision && isInTime());
    }

    /** Weighs those of the edges that are open, and the edges of any class that this makes. */
    void decide(IntStream edges) {
        Graph graph = theory.graph();
        edges.forEach(this::consider);
        while (!verdicts.isEmpty()) {
            Verdict verdict = verdicts.remove();
            if (verdict.revision() != theory.revision()) {
                verdict = judge(verdict.edge());
                if (verdict == null) {
                    continue;
                }
                if (!verdicts.isEmpty() && verdict.priority() < verdicts.peek().priority() - 1) {
                    verdicts.add(verdict);
                    continue;
                }
            }
            if (verdict.source() != UNKNOWN) {
                theory.settle(verdict.edge(), verdict.source());
            } else if (graph.size() < maxClasses) {
                int first = graph.edge(theory.sprout(verdict.edge()), 0);
                IntStream.range(first, graph.edgeCount()).forEach(this::consider);
            }
        }
    }

    private void consider(int edge) {
        if (theory.graph().isOpen(edge) && !theory.isPutOff(edge) && isInTime()) {
            Verdict verdict = judge(edge);
            if (verdict != null) {
                verdicts.add(verdict);
            }
        }
    }

    private @Nullable Verdict judge(int edge) {
        Odds odds = theory.weigh(edge);
        int favourite = odds.favourite();
        double weight = odds.weightOf(favourite);
        double total = odds.totalWeight();
        Tally tally = odds.tally();
        if (weight >= SURE_OF_SOURCE * total) {
            return new Verdict(edge, favourite, Math.log(weight / (total - weight + weight * 1e-9)), theory.revision());
        }
        if (tally.matches() >= MATCHES_TO_BREAK_TIE && weight >= odds.novelty()) {
            return new Verdict(edge, favourite, 1, theory.revision());
        }
        if (theory.graph().isRandom(theory.graph().actionOf(edge))) {
            return null;
        }
        if (odds.novelty() >= SURE_OF_NEW_CLASS * total && tally.witnesses() >= MIN_WITNESSES) {
            return new Verdict(edge, UNKNOWN, -2 + odds.novelty() / total, theory.revision());
        }
        // Some candidates cannot be compared until a guess has been made and the graph has grown.
        int patience = PATIENCE * (1 + tally.matches()) * (weight > odds.novelty() ? 3 : 1);
        if (tally.witnesses() >= patience) {
            int guess = weight >= GOOD_GUESS * total ? favourite : UNKNOWN;
            return new Verdict(edge, guess, -10 + odds.novelty() / total, theory.revision());
        }
        return null;
    }
}
