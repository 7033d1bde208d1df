package org.wander.learn.diversity;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.wander.learn.Trace;

/**
 * Tests whether an action has a random effect. If it has not, repeating it makes each sensor's readings periodic within
 * as many moves as the world has classes (Schapire's thesis, theorem 12).
 */
final class ChanceTest {
    /** A period is believed when this many readings repeat earlier ones. */
    private static final int STRETCH = 48;

    private static final double MIN_PREDICTED_SHARE = 0.15;

    enum Outcome {
        UNFINISHED,
        DETERMINISTIC,
        RANDOM
    }

    private final Trace trace;
    private final int action;
    private final int longestPeriod;
    private final int allowedMismatches;
    private final int firstTick;
    private int checkedTo;

    private ChanceTest(Trace trace, int action, int longestPeriod, Noise noise) {
        this.trace = trace;
        this.action = action;
        this.longestPeriod = longestPeriod;
        allowedMismatches = (int) Math.ceil(2 * noise.rate() * STRETCH);
        firstTick = trace.length();
        checkedTo = firstTick;
    }

    /** A test of the action after which readings are least often predicted, if that is seldom. One action is excused. */
    static Optional<ChanceTest> forSuspect(Theory theory, int excused, Trace trace, Limits limits) {
        return IntStream.range(0, trace.actionCount())
                .filter(action -> action != excused && !theory.graph().isRandom(action))
                .boxed()
                .min(Comparator.comparingDouble(action -> predictedShare(theory, action)))
                .filter(action -> predictedShare(theory, action) < MIN_PREDICTED_SHARE)
                .map(action -> new ChanceTest(trace, action, limits.maxClasses(), theory.noise()));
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

    int action() {
        return action;
    }

    /** Looks at the ticks added since the last call. One that breaks the run ends the test, with no case against the action. */
    Outcome catchUp() {
        for (; checkedTo < trace.length(); checkedTo++) {
            if (trace.action(checkedTo) != action || trace.breaksBefore(checkedTo)) {
                return Outcome.DETERMINISTIC;
            }
        }
        int run = trace.length() - firstTick;
        if (run < STRETCH || run % (STRETCH / 4) != 0) {
            return Outcome.UNFINISHED;
        }
        if (IntStream.range(0, trace.sensorCount()).allMatch(sensor -> isPeriodic(sensor, run))) {
            return Outcome.DETERMINISTIC;
        }
        return run >= longestPeriod + 2 * STRETCH ? Outcome.RANDOM : Outcome.UNFINISHED;
    }

    private boolean isPeriodic(int sensor, int run) {
        for (int period = 1; period <= run - STRETCH; period++) {
            int mismatches = 0;
            for (int tick = trace.length() - STRETCH;
                    tick < trace.length() && mismatches <= allowedMismatches;
                    tick++) {
                mismatches += trace.value(tick, sensor) == trace.value(tick - period, sensor) ? 0 : 1;
            }
            if (mismatches <= allowedMismatches) {
                return true;
            }
        }
        return false;
    }
}
