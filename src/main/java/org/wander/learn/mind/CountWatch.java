package org.wander.learn.mind;

import java.util.Optional;
import java.util.stream.IntStream;
import org.wander.learn.Trace;
import org.wander.learn.counters.CounterLearner;
import org.wander.learn.counters.Unrolled;

/** Decides when the {@link CounterLearner} is asked to explain the trace, and how much work it may do. */
final class CountWatch {
    private static final int FIRST_LOOK = 2000;
    private static final double LOOK_SPACING = 1.5;
    /** With no sign of a count, it may do this share of the other learner's work, and a little besides. */
    private static final double WORK_SHARE = 0.2;

    private static final long SPARE_WORK = 10_000_000;
    /** After a sign of one, it may do this much at once, and in all this much and more for each move. */
    private static final long WORK_ON_A_SIGN = 100_000_000;

    private static final long SPARE_WORK_ON_SIGNS = 250_000_000;
    private static final long WORK_ON_SIGNS_PER_MOVE = 5000;
    private static final int BEATS = 4;

    private final Trace trace;
    private final EarlierModels earlierModels;
    private final CounterLearner learner;
    private int nextLook = FIRST_LOOK;
    private boolean hasSeenSign;
    private long routineWork;

    CountWatch(Trace trace, EarlierModels earlierModels) {
        this.earlierModels = earlierModels;
        this.trace = trace;
        learner = new CounterLearner(trace);
    }

    /** For when a test of counts has failed. */
    Optional<Unrolled> followSign() {
        hasSeenSign = true;
        long allowed = SPARE_WORK_ON_SIGNS + WORK_ON_SIGNS_PER_MOVE * trace.length() - (learner.work() - routineWork);
        return explain(allowed);
    }

    /** A count that shows often keeps any model from being completed, so it must be looked for with no sign. */
    boolean isDue() {
        return trace.length() >= nextLook;
    }

    Optional<Unrolled> look(long otherWork, boolean hasStructure) {
        nextLook = (int) (LOOK_SPACING * trace.length());
        // Parts and controllers find their own counts.
        if (hasStructure) {
            return Optional.empty();
        }
        long before = learner.work();
        long allowed = SPARE_WORK + (long) (WORK_SHARE * (double) otherWork) - routineWork;
        Optional<Unrolled> found = explain(allowed);
        routineWork += learner.work() - before;
        return found.isEmpty() && hasClockwork() ? followSign() : found;
    }

    private Optional<Unrolled> explain(long allowed) {
        return learner.explain(earlierModels.all(), Math.min(WORK_ON_A_SIGN, allowed), hasSeenSign);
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
}
