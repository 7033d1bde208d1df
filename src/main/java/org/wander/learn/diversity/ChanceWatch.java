package org.wander.learn.diversity;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.wander.learn.Trace;

/**
 * Finds the actions that have random effects. An action after which readings are seldom predicted is put on trial: it
 * is repeated, which in a world without chance makes each sensor periodic within as many moves as there are classes
 * (Schapire's thesis, theorem 12).
 */
final class ChanceWatch {
    private static final int FIRST_TRIAL_TICK = 400;
    private static final double TRIAL_SPACING = 1.25;
    private static final double MIN_PREDICTED_SHARE = 0.15;
    /** A period is believed when this many readings repeat earlier ones. */
    private static final int STRETCH = 48;

    private static final double MISMATCHES_FROM_ANY_NOISE = 0.25;
    private static final int TICKS_BETWEEN_CHECKS = 12;
    private static final int MATCHES_TO_SHOW_UNDOING = 4;

    private final Trace trace;
    private final int longestPeriod;
    private int suspect = UNKNOWN;
    private boolean isInSession;
    private int lastCleared = UNKNOWN;
    private int nextTrialTick = FIRST_TRIAL_TICK;
    private int ticksSeen;
    /** How many times in a row the last action has been taken. */
    private int run;

    ChanceWatch(Trace trace, int longestPeriod) {
        this.trace = trace;
        this.longestPeriod = longestPeriod;
    }

    /** The action on trial, if any. The trial begins when it is first asked for, since another may be choosing. */
    OptionalInt nextAction() {
        isInSession = suspect != UNKNOWN;
        return isInSession ? OptionalInt.of(suspect) : OptionalInt.empty();
    }

    boolean isInSession() {
        return isInSession;
    }

    /** Follows any trial, and returns the action if it has just been found to be random. */
    OptionalInt catchUp(Noise noise) {
        for (; ticksSeen < trace.length(); ticksSeen++) {
            boolean isRepeat = ticksSeen > 0 && trace.action(ticksSeen) == trace.action(ticksSeen - 1);
            run = isRepeat && !trace.breaksBefore(ticksSeen) ? run + 1 : 1;
        }
        if (!isInSession) {
            return OptionalInt.empty();
        }
        boolean isInterrupted = trace.action(trace.length() - 1) != suspect;
        boolean isCleared = isInterrupted || (run % TICKS_BETWEEN_CHECKS == 0 && isPeriodic(noise));
        boolean isOver = isCleared || run > longestPeriod + 2 * STRETCH;
        OptionalInt convicted = isOver && !isCleared ? OptionalInt.of(suspect) : OptionalInt.empty();
        if (isOver) {
            isInSession = false;
            lastCleared = suspect;
            suspect = UNKNOWN;
            nextTrialTick = (int) (TRIAL_SPACING * trace.length());
        }
        return convicted;
    }

    /** Starts a trial if it is time for one, or if the explorer is already repeating a suspicious action. */
    void lookForSuspect(Theory theory) {
        if (theory.graph().isComplete()) {
            suspect = UNKNOWN;
            return;
        }
        int last = trace.action(trace.length() - 1);
        if (run == 2 * STRETCH && isSuspicious(theory, last) && !isPeriodic(theory.noise())) {
            suspect = last;
        } else if (trace.length() >= nextTrialTick) {
            nextTrialTick = (int) (TRIAL_SPACING * trace.length());
            suspect = IntStream.range(0, trace.actionCount())
                    .filter(action -> action != lastCleared && isSuspicious(theory, action))
                    .boxed()
                    .min(Comparator.comparingDouble(action -> predictedShare(theory, action)))
                    .orElse(UNKNOWN);
            // A random action looks periodic where all that it might choose is alike, so it is excused only once.
            lastCleared = UNKNOWN;
        }
    }

    private static boolean isSuspicious(Theory theory, int action) {
        return !theory.graph().marks().isRandom(action)
                && predictedShare(theory, action) < MIN_PREDICTED_SHARE
                && !canBeUndone(theory, action);
    }

    /** What another action brings back was not lost to chance, though it may lead on for ever. */
    private static boolean canBeUndone(Theory theory, int action) {
        Graph graph = theory.graph();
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

    /** The theory may not have noticed yet that the sensors are noisy, so a longer stretch need only roughly repeat. */
    private boolean isPeriodic(Noise noise) {
        return isPeriodic(STRETCH, 2 * noise.rate())
                || isPeriodic(Math.max(2 * STRETCH, run / 4), MISMATCHES_FROM_ANY_NOISE);
    }

    /** Whether every sensor's last readings repeat earlier ones of the run, but for a share of mismatches. */
    private boolean isPeriodic(int stretch, double mismatchShare) {
        int allowedMismatches = (int) Math.ceil(mismatchShare * stretch);
        return IntStream.range(0, trace.sensorCount()).allMatch(sensor -> IntStream.rangeClosed(1, run - stretch)
                .anyMatch(period -> repeats(sensor, period, stretch, allowedMismatches)));
    }

    private boolean repeats(int sensor, int period, int stretch, int allowedMismatches) {
        int mismatches = 0;
        for (int tick = trace.length() - stretch; tick < trace.length() && mismatches <= allowedMismatches; tick++) {
            mismatches += trace.value(tick, sensor) == trace.value(tick - period, sensor) ? 0 : 1;
        }
        return mismatches <= allowedMismatches;
    }
}
