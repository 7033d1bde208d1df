package org.wander.learn.diversity.exploration;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.wander.learn.Trace;
import org.wander.learn.diversity.inference.DraftGraph;
import org.wander.learn.diversity.inference.NoiseAssumption;
import org.wander.learn.diversity.inference.Orbits;
import org.wander.learn.diversity.inference.Theory;
import org.wander.learn.diversity.inference.Votes;

/**
 * Finds the actions that have random effects. An action after which readings are seldom predicted is put on trial: it
 * is repeated, which in a world without chance makes each sensor periodic within as many moves as there are classes
 * (Schapire's thesis, theorem 12).
 */
public final class ChanceWatch {
    private static final int FIRST_TRIAL_TICK = 400;
    private static final double TRIAL_SPACING = 1.25;
    private static final double MIN_PREDICTED_SHARE = 0.15;
    /** A run that grows by this much without becoming periodic goes on as a trial. */
    private static final int LONG_RUN = 2 * Repetition.STRETCH;

    private static final int TICKS_BETWEEN_CHECKS = 12;
    private static final int MATCHES_TO_SHOW_UNDOING = 4;

    private final Trace trace;
    private final Repetition run;
    private final int longestPeriod;
    private int suspect = UNKNOWN;
    private boolean isInSession;
    private int lastCleared = UNKNOWN;
    private int nextTrialTick = FIRST_TRIAL_TICK;

    public ChanceWatch(Trace trace, int longestPeriod) {
        this.trace = trace;
        this.longestPeriod = longestPeriod;
        run = new Repetition(trace);
    }

    /** The action on trial, if any. The trial begins when it is first asked for, since another may be choosing. */
    public OptionalInt nextAction() {
        isInSession = suspect != UNKNOWN;
        return isInSession ? OptionalInt.of(suspect) : OptionalInt.empty();
    }

    public boolean isInSession() {
        return isInSession;
    }

    /** Follows any trial, and returns the action if it has just been found to be random. */
    public OptionalInt catchUp(NoiseAssumption noise) {
        run.catchUp();
        // A trial that was interrupted starts again at the next chance.
        isInSession &= run.action() == suspect;
        boolean isLongEnough = run.length() > longestPeriod + LONG_RUN;
        if (!isInSession || !(isLongEnough || run.length() % TICKS_BETWEEN_CHECKS == 0)) {
            return OptionalInt.empty();
        }
        boolean isCleared = run.isPeriodic(noise);
        if (isCleared || isLongEnough) {
            isInSession = false;
            lastCleared = suspect;
            suspect = UNKNOWN;
            nextTrialTick = (int) (TRIAL_SPACING * trace.length());
        }
        return isLongEnough && !isCleared ? OptionalInt.of(run.action()) : OptionalInt.empty();
    }

    /** Starts a trial if it is time for one, or if the explorer is already repeating an action to no avail. */
    public void lookForSuspect(Theory theory) {
        if (theory.graph().isComplete()) {
            suspect = UNKNOWN;
        } else if (run.length() % LONG_RUN == 0
                && hasNoAlibi(theory, run.action())
                && !run.isPeriodic(theory.noise())) {
            suspect = run.action();
        } else if (trace.length() >= nextTrialTick) {
            nextTrialTick = (int) (TRIAL_SPACING * trace.length());
            suspect = IntStream.range(0, trace.actionCount())
                    .filter(action -> action != lastCleared && hasNoAlibi(theory, action))
                    .filter(action -> predictedShare(theory, action) < MIN_PREDICTED_SHARE)
                    .boxed()
                    .min(Comparator.comparingDouble(action -> predictedShare(theory, action)))
                    .orElse(UNKNOWN);
            // A random action looks periodic where all that it might choose is alike, so it is excused only once.
            lastCleared = UNKNOWN;
        }
    }

    /** Whether the action is neither known to be random, nor shown by the graph to keep what it moves. */
    private static boolean hasNoAlibi(Theory theory, int action) {
        DraftGraph graph = theory.graph();
        return !graph.marks().isRandom(action)
                && Orbits.cycle(graph, action).size() < Survey.SHORTEST_CYCLE
                && !canBeUndone(theory, action);
    }

    /** What another action brings back was not lost to chance, though it may lead on for ever. */
    private static boolean canBeUndone(Theory theory, int action) {
        DraftGraph graph = theory.graph();
        int source = graph.source(0, action);
        return source != UNKNOWN
                && IntStream.range(0, graph.actionCount())
                        .map(other -> graph.edge(source, other))
                        .anyMatch(edge -> graph.source(edge) == 0
                                && theory.odds(edge).tally().matches() >= MATCHES_TO_SHOW_UNDOING);
    }

    /** For the sensor that does worst, the share of its readings after this action that were predicted. */
    private static double predictedShare(Theory theory, int action) {
        IntList rows = theory.experience().rowsOf(action);
        long fewest = IntStream.range(0, theory.graph().sensorCount())
                .mapToLong(sensor -> rows.intStream()
                        .filter(row -> theory.lineages().prediction(row, sensor) != Votes.NONE)
                        .count())
                .min()
                .orElseThrow();
        return (fewest + 1.0) / (rows.size() + 1);
    }
}
