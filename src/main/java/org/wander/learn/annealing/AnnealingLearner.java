package org.wander.learn.annealing;

import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.wander.learn.Briefing;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.FaultFilter;
import org.wander.learn.Faults;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.Work;
import org.wander.learn.annealing.exploration.Explorer;
import org.wander.learn.annealing.inference.Course;
import org.wander.learn.annealing.inference.Inference;
import org.wander.learn.annealing.inference.Transition;
import org.wander.model.MealyMachine;
import org.wander.text.Words;

/**
 * Learns a Mealy machine as the shortest description of the trace. It can use any moves, and an earlier model, and it
 * puts down to faults what no state would pay for.
 */
public final class AnnealingLearner implements TraceLearner {
    private static final long SPARE_WORK = 20_000_000;
    private static final long WORK_PER_TICK = 6000;

    /** Recorded ticks cost no moves and come at once, so they are worth more work. */
    private static final long WORK_PER_RECORDED_TICK = 40_000;

    private static final long MOST_WORK_AT_ONCE = 3_000_000_000L;

    /** Fewer misses than this may be what is left of a change or a start-up, and do not show faults. */
    private static final int MISSES_TO_SHOW_FAULTS = 4;

    /** One changed transition in an earlier model can cause this many. */
    private static final int MISSES_WHILE_MENDING = 30;

    /** Which fault it was, and so where the robot is, shows only in the readings that follow. */
    private static final int STEPS_AFTER_A_FAULT = 12;

    private static final int TICKS_TO_FIND_PLACE = 200;
    private static final double ESTIMATE_SPACING = 1.5;

    private static final int RECURRENCES_TO_REPORT = 10;
    private static final int MOST_RECURRENCES = 5000;
    private static final int MOST_STEPS = 3_000_000;
    private static final int STEPS_TO_SHOW_ORDER = 100_000;
    private static final double MOST_MISS_SHARE = 0.25;

    private final Trace trace;
    private final int firstTick;
    private final Work work = new Work();
    private final Inference inference;
    private final Explorer explorer;
    private final Schedule schedule;
    private final boolean hasPrior;
    private final Faults knownFaults;
    private Faults faults;
    private int nextEstimate;

    /** The misses that retests have brought back since none was last pending. */
    private int recurrences;

    /** Learns from that tick on. */
    public AnnealingLearner(Briefing briefing, Trace trace, int firstTick) {
        this.trace = trace;
        this.firstTick = firstTick;
        Optional<Prior> prior = briefing.prior().filter(belief -> belief.model() instanceof MealyMachine);
        knownFaults = prior.map(belief -> belief.findings().faults()).orElse(Faults.NONE);
        faults = knownFaults;
        hasPrior = prior.isPresent();
        inference = new Inference(trace, firstTick, prior.map(belief -> (MealyMachine) belief.model()), work);
        explorer = new Explorer(trace.actionCount(), trace.costs(), work, briefing.random());
        schedule = new Schedule(work, briefing.random());
    }

    @Override
    public void catchUp() {
        while (inference.ticksBehind() > 0) {
            inference.advance();
            review(inference.course().length() - 1);
        }
        if (trace.breaksBefore(trace.length())) {
            inference.noteBreak();
            explorer.dropPlan();
        }
        schedule.searchIfDue(
                inference, SPARE_WORK + WORK_PER_TICK * inference.course().length());
        if (trace.length() >= nextEstimate && inference.misses() >= MISSES_TO_SHOW_FAULTS) {
            nextEstimate = (int) (ESTIMATE_SPACING * trace.length());
            faults = estimateFaults();
        }
    }

    /** A short check of an earlier model measures the rates less well than learning it did. */
    private Faults estimateFaults() {
        return knownFaults.areAny() || inference.misses() == 0
                ? knownFaults
                : FaultFilter.estimate(inference.machine(0), trace, firstTick);
    }

    private void review(int step) {
        boolean hasRecurred = explorer.observe(inference.course());
        Transition taken = inference.course().taken(step);
        if (hasRecurred) {
            schedule.hurry();
        }
        recurrences = explorer.hasRetestsPending() ? recurrences + (hasRecurred ? 1 : 0) : 0;
        // A search is dear, so a reading that stays unexplained gets one each time that its recurrences double.
        boolean isWorthExplaining = hasRecurred
                ? Integer.bitCount(recurrences) == 1
                : inference.misses()
                        < (hasPrior && !knownFaults.areAny() ? MISSES_WHILE_MENDING : MISSES_TO_SHOW_FAULTS);
        if (taken.isException() && isWorthExplaining) {
            inference.explain(step);
        }
    }

    /** Takes in another learner's ticks, and searches only as far as this much work in all allows. */
    public void listen(long allowance) {
        inference.skim();
        explorer.dropPlan();
        schedule.searchIfDue(inference, allowance);
    }

    @Override
    public boolean study() {
        long allowance =
                Math.min(MOST_WORK_AT_ONCE, SPARE_WORK + WORK_PER_RECORDED_TICK * (trace.length() - firstTick));
        if (hasPrior) {
            catchUp();
        }
        inference.skim();
        explorer.dropPlan();
        boolean mayFindMore = schedule.searchAgain(inference, allowance);
        if (!mayFindMore) {
            inference.weighRivals();
        }
        return mayFindMore;
    }

    @Override
    public int nextAction() {
        return explorer.nextAction(inference);
    }

    @Override
    public int doubtfulEdges() {
        return inference.doubtfulTransitions();
    }

    @Override
    public MealyMachine model() {
        int ticks = Math.min(TICKS_TO_FIND_PLACE, trace.length() - firstTick);
        if (!faults.areAny() || !hasMissedWithin(ticks)) {
            return inference.machine(0);
        }
        MealyMachine machine = inference.machine(ticks);
        return machine.withCurrent(FaultFilter.place(machine, trace, trace.length() - ticks, faults));
    }

    @Override
    public Stage stage() {
        return isHopeless() || recurrences > MOST_RECURRENCES ? Stage.STUCK : Stage.LEARNING;
    }

    private boolean isHopeless() {
        int steps = inference.course().length();
        return steps > MOST_STEPS || (steps > STEPS_TO_SHOW_ORDER && inference.misses() > MOST_MISS_SHARE * steps);
    }

    @Override
    public Findings findings() {

        return new Findings(evidence(), estimateFaults(), Map.of());
    }

    private String evidence() {
        if (isHopeless()) {
            return "It gave up after " + Words.count(trace.length(), "move")
                    + ", as no machine with a few faults accounts for the readings.";
        }
        return recurrences > RECURRENCES_TO_REPORT
                ? "Unresolved: a reading that the model gets wrong comes again when the moves before it are repeated, so it is no fault, and no states have been found that account for it."
                : "Unfinished: some transitions were still untried or in doubt.";
    }

    @Override
    public boolean expectsFaults() {
        return knownFaults.areAny() || inference.misses() >= MISSES_TO_SHOW_FAULTS;
    }

    @Override
    public boolean isSound() {
        return !hasMissedWithin(STEPS_AFTER_A_FAULT);
    }

    private boolean hasMissedWithin(int steps) {
        Course course = inference.course();
        return IntStream.range(Math.max(0, course.length() - steps), course.length())
                .anyMatch(step -> course.taken(step).isException());
    }

    @Override
    public long work() {
        return work.done();
    }
}
