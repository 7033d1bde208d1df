package org.wander.learn.diversity.inference;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;

/** Carries out the {@link EdgeDecision}s on open edges, surest first, since each one adds to the evidence on the rest. */
final class Growth {
    private static final long MIN_ALLOWANCE = 20_000_000;
    private static final int AUDITS_ALLOWED = 4;

    private final Theory theory;
    private final DraftGraph graph;
    private final int maxClasses;
    private final long deadline;
    private final IntList distances;
    private final Queue<EdgeDecision> verdicts = new PriorityQueue<>(EdgeDecision.SUREST_FIRST);

    /** A spell of growth of the theory's present graph. What is undone by the deadline waits for the next. */
    Growth(Theory theory, int maxClasses, long deadline) {
        this.theory = theory;
        this.maxClasses = maxClasses;
        this.deadline = deadline;
        graph = theory.graph();
        distances = Orbits.distances(graph);
    }

    /** The count of work at which growth that starts now should stop: a few audits' worth from now. */
    static long deadline(Theory theory) {
        DraftGraph graph = theory.graph();
        long auditWork = (long) graph.size() * (theory.experience().rows() + graph.edgeCount());
        return theory.work().done() + MIN_ALLOWANCE + AUDITS_ALLOWED * auditWork;
    }

    /** Weighs every open edge, and again as long as that settles some. */
    void sweep() {
        int revision;
        do {
            revision = theory.revision();
            decide(graph.edges());
        } while (theory.revision() != revision);
    }

    /** Weighs those of the edges that are open, and the edges of any class that this makes. */
    void decide(IntStream edges) {
        edges.forEach(this::consider);
        while (!verdicts.isEmpty()) {
            EdgeDecision verdict = verdicts.remove();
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
        if (graph.isOpen(edge) && !theory.isPutOff(edge) && theory.work().done() < deadline) {
            judge(edge).ifPresent(verdicts::add);
        }
    }

    private Optional<EdgeDecision> judge(int edge) {
        return EdgeDecision.on(theory, edge, distanceOf(edge));
    }

    private void carryOut(EdgeDecision verdict) {
        if (verdict.source() != UNKNOWN) {
            theory.settle(verdict.edge(), verdict.source());
        } else if (graph.size() < maxClasses) {
            distances.add(distanceOf(verdict.edge()) + 1);
            int firstEdge = graph.edge(theory.sprout(verdict.edge()), 0);
            IntStream.range(firstEdge, graph.edgeCount()).forEach(this::consider);
        }
    }

    private int distanceOf(int edge) {
        return distances.getInt(graph.classOf(edge));
    }
}
