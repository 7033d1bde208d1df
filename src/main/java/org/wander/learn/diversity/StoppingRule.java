package org.wander.learn.diversity;

import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Decides when a theory can be trusted. Every edge must have passed its tests and have no rival left that could ever
 * differ from its source, and the graph must have stood for as long again as it took to find.
 */
final class StoppingRule {
    private static final int ENOUGH_MATCHES = 12;
    private static final int MATCHES_FOR_A_MEMORY = 6;
    /** Among the many false sources of a random action's edges, some have long runs of luck. */
    private static final int MATCHES_DESPITE_CHANCE = 60;
    /** With noisy sensors, the lead in readings that makes a value certain. */
    private static final int ENOUGH_LEAD = 5;

    private static final double NEGLIGIBLE_WITH_NOISE = 1e-4;
    private static final int MIN_QUIET_ROWS = 80;
    /** Noise hides rare behaviours, which then take longer to stand out. */
    private static final int MIN_QUIET_ROWS_WITH_NOISE = 1500;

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
        if (!graph.isComplete() || theory.blame().isPresent() || isAltered(graph) || rows < lastUpset) {
            lastUpset = rows;
        }
        return rows - lastUpset >= quietRowsNeeded(theory)
                && investigation.isSound()
                && (theory.noise().isNone() || investigation.hasJustReviewed())
                && IntStream.range(0, graph.size()).allMatch(testClass -> isValueKnown(theory, testClass))
                && IntStream.range(0, graph.edgeCount()).allMatch(edge -> isProven(theory, edge))
                && (!theory.noise().slips() || areSlipsAllThatIsWrong(theory));
    }

    /** One line on the testing behind the theory, or on what it still lacks. */
    String evidence(Theory theory, boolean isMet) {
        Graph graph = theory.graph();
        if (!isMet) {
            long proven = IntStream.range(0, graph.edgeCount())
                    .filter(edge -> isProven(theory, edge))
                    .count();
            return String.format(
                    Locale.ROOT,
                    "It was still testing: %,d of %,d edges found so far had passed their tests.",
                    proven,
                    graph.edgeCount());
        }
        String basis = graph.marks().hasMemories()
                ? "The earlier model was checked again"
                : "Every edge in doubt passed at least " + ENOUGH_MATCHES
                        + " tests and every rival source was ruled out";
        String excuse = theory.noise().slips() ? " beyond skipped actions" : " beyond noise";
        return String.format(
                Locale.ROOT,
                "%s, with no wrong prediction%s in the last %,d moves%s.",
                basis,
                theory.noise().isNone() ? "" : excuse,
                theory.experience().rows() - lastUpset,
                graph.marks().randomActionCount() == 0 ? "" : "; what a random action changes is left unknown");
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

    /** Whether an edge needs no more tests. */
    static boolean isProven(Theory theory, int edge) {
        Graph graph = theory.graph();
        Odds odds = theory.odds(edge);
        if (graph.isOpen(edge)) {
            return theory.isUnknowable(edge);
        }
        // Noise never quite rules a rival out.
        double leeway = theory.noise().isNone() ? 0 : NEGLIGIBLE_WITH_NOISE * odds.sourceWeight();
        boolean isUnrivalled = graph.marks().isRemembered(edge) || odds.candidatesWeight() <= leeway;
        return odds.tally().matches() >= matchesNeeded(graph, edge) && (isUnrivalled || graph.defines(edge));
    }

    /** The predictions that a settled edge must have made. */
    static int matchesNeeded(Graph graph, int edge) {
        if (graph.marks().isRemembered(edge)) {
            return graph.marks().areMemoriesDoubted() ? MATCHES_FOR_A_MEMORY : 0;
        }
        if (graph.defines(edge)) {
            return 0;
        }
        return graph.isRandom(edge) ? MATCHES_DESPITE_CHANCE : ENOUGH_MATCHES;
    }

    static boolean isValueKnown(Theory theory, int testClass) {
        int vote = theory.lineages().vote(theory.experience().rows() - 1, testClass);
        return Votes.lead(vote) >= (theory.noise().isInSensors() ? ENOUGH_LEAD : 1);
    }

    /** Without sensor noise, the slips that were found must leave next to no misprediction. */
    private static boolean areSlipsAllThatIsWrong(Theory theory) {
        long misses = IntStream.range(0, theory.experience().rows())
                .filter(theory.lineages()::hasMisprediction)
                .count();
        return misses <= theory.experience().slipCount() / 2;
    }
}
