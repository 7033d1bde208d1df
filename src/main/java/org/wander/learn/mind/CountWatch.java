package org.wander.learn.mind;

import java.util.Optional;
import java.util.stream.IntStream;
import org.wander.learn.Trace;
import org.wander.learn.counters.CounterLearner;
import org.wander.learn.counters.Unrolled;
import org.wander.model.Model;

/** Decides when the {@link CounterLearner} is asked to explain the trace, and how much work it may do. */
final class CountWatch {
    private static final int FIRST_LOOK = 2000;
    private static final double LOOK_SPACING = 1.5;
    /** With no sign of a count, it may do this share of the other learner's work, and a little besides. */
    private static final double WORK_SHARE = 0.2;

    private static final long SPARE_WORK = 10_000_000;
    /** After a sign of one, it may do this much at once, and in all this much and more for each move. */
    private static final long WORK_ON_A_SIGN = 150_000_000;

    private static final long SPARE_WORK_ON_SIGNS = 300_000_000;
    private static final long WORK_ON_SIGNS_PER_MOVE = 20_000;
    private static final int BEATS = 4;

    private final Trace trace;
    private final CounterLearner learner;
    private int nextLook = FIRST_LOOK;
    private boolean hasSeenSign;
    private long routineWork;
    private long longestStand;

    CountWatch(Trace trace) {
        this.trace = trace;
        learner = new CounterLearner(trace);
    }

    /** Of the models that have been tested, the one that stood longest is likeliest to lack only a count. */
    void noteModel(Model model, long movesStood) {
        if (movesStood >= longestStand) {
            longestStand = movesStood;
            learner.suggest(model);
        }
    }

    /** For when a test of counts has failed. */
    Optional<Unrolled> followSign() {
        hasSeenSign = true;
        long allowed = SPARE_WORK_ON_SIGNS + WORK_ON_SIGNS_PER_MOVE * trace.length() - (learner.work() - routineWork);
        return learner.explain(Math.min(WORK_ON_A_SIGN, allowed), true);
    }

    /** A count that shows often keeps any model from being completed, so no test of counts is ever made. */
    Optional<Unrolled> lookIfDue(long otherWork) {
        if (trace.length() < nextLook) {
            return Optional.empty();
        }
        Optional<Unrolled> found = look(otherWork);
        return found.isEmpty() && hasClockwork() ? followSign() : found;
    }

    /** Whether some reading has come back again and again at one fixed interval, and at no other time. */
    private boolean hasClockwork() {
        int[] times = new int[trace.distinctReadings()];
        int[] last = new int[times.length];
        int[] gap = new int[times.length];
        for (int tick = 0; tick < trace.length(); tick++) {
            int reading = trace.readingId(tick);
            gap[reading] = ++times[reading] <= 2 || gap[reading] == tick - last[reading] ? tick - last[reading] : 0;
            last[reading] = tick;
        }
        return IntStream.range(0, times.length).anyMatch(reading -> times[reading] >= BEATS && gap[reading] > 1);
    }

    private Optional<Unrolled> look(long otherWork) {
        nextLook = (int) (LOOK_SPACING * trace.length());
        long before = learner.work();
        long allowed = Math.min(WORK_ON_A_SIGN, SPARE_WORK + (long) (WORK_SHARE * (double) otherWork) - routineWork);
        Optional<Unrolled> found = allowed > 0 ? learner.explain(allowed, hasSeenSign) : Optional.empty();
        routineWork += learner.work() - before;
        return found;
    }
}
