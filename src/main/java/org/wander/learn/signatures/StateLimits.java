package org.wander.learn.signatures;

import java.util.Optional;
import org.wander.text.Words;

/** When to give up, so that a world beyond this learner costs bounded memory and time. */
final class StateLimits {
    /** Dead states count too, since they take memory. */
    private static final int MAX_STATES = 30_000;

    private static final int MAX_EDGES = 150_000;
    private static final int MAX_RESPONSES = 300_000;
    private static final int MAX_HOMING_LENGTH = 1000;
    /** Random machines take under 60 moves an edge, and the hardest protocols under 1,000. */
    private static final int MOVES_PER_EDGE = 100;

    private static final int SPARE_MOVES = 1_000_000;
    private static final long WORK_PER_MOVE = 3000;
    private static final long SPARE_WORK = 1_500_000_000;

    private StateLimits() {}

    /** Why the learner cannot go on, if it cannot. */
    static Optional<String> reasonToStop(MachineHypothesis hypothesis, int movesToFind) {
        Stretch history = hypothesis.labelling.history;
        long states = hypothesis.labelling.states().size();
        if (states > MAX_STATES
                || states * history.actionCount() > MAX_EDGES
                || hypothesis.landmarks.nodeCount() > MAX_RESPONSES) {
            return Optional.of("The world shows no end of states after " + moves(history)
                    + "; the diversity or auto learner may suit it.");
        }
        long allowedMoves = SPARE_MOVES + (long) MOVES_PER_EDGE * hypothesis.labelling.edgeCount();
        if (hypothesis.landmarks.word().size() > MAX_HOMING_LENGTH
                || history.firstTick() + movesToFind > allowedMoves
                || history.work() > SPARE_WORK + WORK_PER_MOVE * history.now()) {
            return Optional.of(unpredictable(history));
        }
        return Optional.empty();
    }

    static String unpredictable(Stretch history) {
        return "It gave up after " + moves(history)
                + ", as the same actions still read differently from what it took for"
                + " one state. If the world has very many states, the diversity or auto learner may suit it.";
    }

    private static String moves(Stretch history) {
        return Words.count(history.firstTick() + history.now(), "move");
    }
}
