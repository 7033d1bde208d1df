package org.wander.learn.diversity.inference;

/** The work that each tick pays for, in table cells visited. Larger graphs get more, as everything about them takes longer. */
public record Wage(int base, int perClass) {
    public double ticksToPay(long work, DraftGraph graph) {
        return work / (base + (double) perClass * graph.size());
    }
}
