package org.wander.learn.diversity;

import org.wander.text.Words;

/** Puts the testing behind a theory into one sentence for the user. */
final class Evidence {
    private Evidence() {}

    static String soFar(Theory theory) {
        Graph graph = theory.graph();
        long proven = graph.edges().filter(edge -> Proof.isProven(theory, edge)).count();
        return "It was still testing: " + Words.number(proven) + " of " + Words.number(graph.edgeCount())
                + " edges found so far had passed their tests.";
    }

    static String ofConvergence(Theory theory, int quietRows) {
        Marks marks = theory.graph().marks();
        StringBuilder sentence = new StringBuilder(
                marks.hasMemories()
                        ? "The earlier model was checked again"
                        : "Every edge in doubt passed at least " + Proof.ENOUGH_MATCHES
                                + " tests and every rival source was ruled out");
        sentence.append(", with no wrong prediction");
        if (!theory.noise().isNone()) {
            sentence.append(theory.noise().slips() ? " beyond skipped actions" : " beyond noise");
        }
        sentence.append(" in the last ").append(Words.count(quietRows, "move"));
        if (marks.randomActionCount() > 0) {
            sentence.append("; what a random action changes is left unknown");
        }
        int dropped = theory.experience().firstTick();
        if (dropped > 0 && !marks.hasMemories()) {
            sentence.append("; the first ")
                    .append(Words.count(dropped, "move"))
                    .append(" did not fit the rest, as when a world changes");
        }
        return sentence.append('.').toString();
    }
}
