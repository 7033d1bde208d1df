package org.wander.learn.diversity.inference;

import java.util.stream.IntStream;
import org.wander.text.Words;

/** The standards that an edge or a value must meet before it needs no more tests. */
public final class Proof {
    private static final int ROWS_AFTER_A_SLIP = 50;
    static final int ENOUGH_MATCHES = 12;
    private static final int MATCHES_FOR_A_MEMORY = 6;
    /** Among the many false sources of a random action's edges, some have long runs of luck. */
    private static final int MATCHES_DESPITE_CHANCE = 60;
    /** With noisy sensors, the lead in readings that makes a value certain. */
    private static final int ENOUGH_LEAD = 5;

    private static final double NEGLIGIBLE_WITH_NOISE = 1e-4;

    private Proof() {}

    /** Whether the graph is complete and free of conflict, and every edge and value has its proof. */
    public static boolean isComplete(Investigation investigation) {
        Theory theory = investigation.theory();
        return theory.experience().rows() > 0
                && theory.graph().isComplete()
                && investigation.isSound()
                && IntStream.range(0, theory.graph().size()).allMatch(testClass -> isValueKnown(theory, testClass))
                && areAllEdgesProven(theory);
    }

    public static boolean areFaultsAccountedFor(Investigation investigation) {
        Theory theory = investigation.theory();
        return (theory.noise().isNone() || investigation.hasJustReviewed())
                && (!theory.noise().slips() || (areSlipsAllThatIsWrong(theory) && isSureOfPlace(theory)));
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

    public static String soFar(Theory theory) {
        DraftGraph graph = theory.graph();
        long proven = graph.edges().filter(edge -> isProven(theory, edge)).count();
        return "Unfinished: " + Words.number(proven) + " of the " + Words.count(graph.edgeCount(), "edge")
                + " found so far had no rival left.";
    }

    /** Whether an edge has made its predictions, and has no rival left that could ever differ from its source. */
    public static boolean isProven(Theory theory, int edge) {
        DraftGraph graph = theory.graph();
        EdgePosterior odds = theory.odds(edge);
        if (graph.isOpen(edge)) {
            return theory.isUnknowable(edge);
        }
        // Noise never quite rules a rival out.
        double leeway = theory.noise().isNone() ? 0 : NEGLIGIBLE_WITH_NOISE * odds.sourceWeight();
        boolean isUnrivalled = graph.marks().isRemembered(edge) || odds.candidatesWeight() <= leeway;
        return odds.tally().matches() >= matchesNeeded(graph, edge) && (isUnrivalled || graph.defines(edge));
    }

    public static boolean areAllEdgesProven(Theory theory) {
        return theory.graph().edges().allMatch(edge -> isProven(theory, edge));
    }

    /** The predictions that a settled edge must have made. */
    public static int matchesNeeded(DraftGraph graph, int edge) {
        if (graph.marks().isRemembered(edge)) {
            return graph.marks().areMemoriesDoubted() ? MATCHES_FOR_A_MEMORY : 0;
        }
        if (graph.defines(edge)) {
            return 0;
        }
        return graph.isRandom(edge) ? MATCHES_DESPITE_CHANCE : ENOUGH_MATCHES;
    }

    public static boolean isValueKnown(Theory theory, int testClass) {
        int vote = theory.lineages().vote(theory.experience().rows() - 1, testClass);
        return Votes.lead(vote) >= (theory.noise().isInSensors() ? ENOUGH_LEAD : 1);
    }
}
