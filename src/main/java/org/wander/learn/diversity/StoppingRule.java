package org.wander.learn.diversity;

import java.util.stream.IntStream;

/**
 * Decides when a theory can be trusted. Every edge and value must have its {@link Proof}, and the graph must have stood for as long again as it took to find.
 */
final class StoppingRule {
    private static final int MIN_QUIET_ROWS = 80;
    /** Noise hides rare behaviours, which then take longer to stand out. */
    private static final int MIN_QUIET_ROWS_WITH_NOISE = 1500;

    private static final int ROWS_AFTER_A_SLIP = 50;

    /** However long the graph took to find, it need not stand longer than the greater of these. */
    private static final int LONG_ENOUGH_ROWS = 3000;

    private static final int LONG_ENOUGH_ROWS_PER_EDGE = 5;

    /** The last row at which the graph was incomplete or in conflict. */
    private int lastUpset;

    private int size = Integer.MAX_VALUE;
    private int fingerprint;

    /** Must be asked at every catch-up, since it keeps watch for upsets. */
    boolean isMet(Investigation investigation) {
        Theory theory = investigation.theory();
        Graph graph = theory.graph();
        int rows = theory.experience().rows();
        // There are fewer rows than before once those from before a change have been dropped.
        if (!graph.isComplete() || theory.blame().isPresent() || isAltered(graph) || rows < lastUpset) {
            lastUpset = rows;
        }
        return quietRows(theory) >= quietRowsNeeded(theory)
                && investigation.isSound()
                && (theory.noise().isNone() || investigation.hasJustReviewed())
                && IntStream.range(0, graph.size()).allMatch(testClass -> Proof.isValueKnown(theory, testClass))
                && Proof.areAllEdgesProven(theory)
                && (!theory.noise().slips() || (areSlipsAllThatIsWrong(theory) && isSureOfPlace(theory)));
    }

    /** For how many rows the graph has stood complete and unchanged. */
    int quietRows(Theory theory) {
        return theory.experience().rows() - lastUpset;
    }

    private int quietRowsNeeded(Theory theory) {
        Graph graph = theory.graph();
        int longEnough = Math.max(LONG_ENOUGH_ROWS, LONG_ENOUGH_ROWS_PER_EDGE * graph.edgeCount());
        boolean mayHideBehaviour = !theory.noise().isNone() && !graph.marks().hasMemories();
        return Math.min(lastUpset, longEnough) + (mayHideBehaviour ? MIN_QUIET_ROWS_WITH_NOISE : MIN_QUIET_ROWS);
    }

    /** Whether the graph has changed since the last call, other than by losing duplicate classes. */
    private boolean isAltered(Graph graph) {
        boolean isAltered = graph.size() >= size && graph.fingerprint() != fingerprint;
        size = graph.size();
        fingerprint = graph.fingerprint();
        return isAltered;
    }

    /** Which move was skipped, and so where the robot is, shows only in the readings that follow. */
    private static boolean isSureOfPlace(Theory theory) {
        Experience experience = theory.experience();
        return IntStream.range(Math.max(0, experience.rows() - ROWS_AFTER_A_SLIP), experience.rows())
                .noneMatch(row -> experience.action(row) == Experience.SLIP
                        || theory.lineages().hasMisprediction(row));
    }

    /** Without sensor noise, the slips that were found must leave next to no misprediction. */
    private static boolean areSlipsAllThatIsWrong(Theory theory) {
        long misses = IntStream.range(0, theory.experience().rows())
                .filter(theory.lineages()::hasMisprediction)
                .count();
        return misses <= theory.experience().slipCount() / 2;
    }
}
