package org.wander.learn.mind;

import static org.wander.model.Model.UNKNOWN;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Briefing;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Findings;
import org.wander.learn.Outlook;
import org.wander.learn.PossibleStates;
import org.wander.learn.Resilient;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.Trap;
import org.wander.learn.counters.Unrolled;
import org.wander.learn.testing.Demands;
import org.wander.learn.testing.Folding;
import org.wander.learn.testing.Rounds;
import org.wander.learn.testing.Tester;
import org.wander.learn.testing.Thoroughness;
import org.wander.model.MealyMachine;
import org.wander.model.Model;
import org.wander.text.Words;

/**
 * The loop of learning and testing. The learner moves the robot while it has a question; when it has none, the {@link
 * Tester} does. A model that passes has converged, unless it is of a trap. While a machine with counters explains the
 * trace, that is the model, and the learner rests.
 */
public final class LearningLoop implements Resilient {
    /** An earlier model was tested once already, so these moves are enough to trust a place in it. */
    private static final int MOVES_TO_CONFIRM = 40;
    /** The ticks from which a machine that has lost its place works out where it could be. */
    private static final int TICKS_TO_FIND_PLACE = 64;

    private final Trace trace;
    private final TraceLearner learner;
    private final CountWatch countWatch;
    private final Thoroughness thoroughness;
    private final Optional<Prior> prior;
    private final UniformRandomProvider random;
    private final EarlierModels earlierModels = new EarlierModels();
    private @Nullable Tester tester;
    /** The model under test, if it has counters. */
    private @Nullable Unrolled counted;
    /** Whether the learner's model, or its place in it, may no longer be the tester's. */
    private boolean isStale;

    private boolean isConfirming;
    private boolean hasActed;
    private boolean wasSurprised;
    /** The highest count to test for, if that is more than usual. */
    private int count;
    /** The moves spent on counts, which say nothing of how well the world hides its states. */
    private long movesCounting;

    private long lastTestLength;
    private Traps.@Nullable Verdict verdict;

    public LearningLoop(
            Briefing briefing, Thoroughness thoroughness, BiFunction<Briefing, Trace, TraceLearner> learners) {
        this.thoroughness = thoroughness;
        trace = new Trace(briefing.actionCount(), briefing.sensorCount());
        learner = learners.apply(briefing, trace);
        countWatch = new CountWatch(trace, earlierModels);
        prior = briefing.prior();
        random = briefing.random();
        prior.ifPresent(belief -> earlierModels.add(Tester.asTested(belief.model()), 0));
    }

    @Override
    public int nextAction() {
        if (!hasActed) {
            hasActed = true;
            takeInSurprise();
        }
        if (tester != null && (counted != null || tester.isCounting())) {
            return tester.nextAction();
        }
        int question = learner.nextAction();
        isStale |= question != TraceLearner.NO_QUESTION;
        return question != TraceLearner.NO_QUESTION
                ? question
                : testerInStep().map(Tester::nextAction).orElseGet(() -> random.nextInt(trace.actionCount()));
    }

    /** Ticks before the first move led up to a failed prediction. If they went round a loop, it may have been counting. */
    private void takeInSurprise() {
        wasSurprised = trace.length() > 0
                && prior.filter(belief -> belief.findings().slips() == 0).isPresent();
        count = wasSurprised && Rounds.isSpell(trace) ? Rounds.MAX_COUNT : 0;
    }

    /** The tester of the learner's model, unless a fault has just left that in no known state. */
    private Optional<Tester> testerInStep() {
        if (tester != null && !isStale) {
            return Optional.of(tester);
        }
        Model model = learner.model();
        if (model instanceof MealyMachine && !model.isFullyKnown()) {
            return Optional.empty();
        }
        isStale = false;
        boolean expectsFaults = learner.expectsFaults();
        return tester != null && tester.demands().expectsFaults() == expectsFaults && tester.resumeFrom(model)
                ? Optional.of(tester)
                : Optional.of(
                        test(model instanceof MealyMachine ? model.minimal() : model, Folding.NONE, expectsFaults));
    }

    private Tester test(Model model, Folding folding, boolean expectsFaults) {
        Demands demands = new Demands(thoroughness, count, trace.length() - movesCounting, expectsFaults);
        Tester fresh = new Tester(model, folding, demands, trace, random);
        isConfirming = !wasSurprised
                && prior.filter(belief -> belief.isTested() && fresh.isOf(belief.model()))
                        .isPresent();
        lastTestLength = fresh.movesLeft();
        tester = fresh;
        return fresh;
    }

    @Override
    public void observe(int action, int[] reading) {
        trace.add(action, reading);
        if (tester != null) {
            follow(tester);
        }
        if (counted == null) {
            learner.catchUp();
            // What is put down to faults may be a count too.
            boolean isUnexplained = tester == null || tester.demands().expectsFaults();
            if (isUnexplained && hasActed && !isConfirming && countWatch.isDue()) {
                lookForCounts();
            }
        }
        concludeIfPassed();
    }

    private void follow(Tester current) {
        movesCounting += counted != null || current.isCounting() ? 1 : 0;
        if (current.observe(trace.length() - 1)) {
            return;
        }
        boolean wasCounting = counted != null || current.hasCounted();
        isStale = true;
        if (!current.demands().expectsFaults()) {
            if (counted == null) {
                earlierModels.add(current.model(), current.moves());
            }
            tester = null;
            counted = null;
            if (wasCounting) {
                adopt(countWatch.followSign());
            }
        }
    }

    private void lookForCounts() {
        if (tester != null) {
            earlierModels.add(tester.model(), tester.moves());
        }
        adopt(countWatch.look(learner.work()));
    }

    private void adopt(Optional<Unrolled> found) {
        found.ifPresent(unrolled -> {
            counted = unrolled;
            // It accounts for any failure that called for a higher count.
            count = 0;
            isStale = false;
            test(unrolled.machine(), unrolled.folding(), false);
        });
    }

    private void concludeIfPassed() {
        if (tester == null || isStale || !hasPassed(tester)) {
            return;
        }
        if (counted == null) {
            isStale = true;
            if (tester.hasRuledOutFaults()) {
                tester = null;
                learner.ruleOutFaults();
                adopt(countWatch.followSign());
                return;
            }
            if (learner.nextAction() != TraceLearner.NO_QUESTION
                    || testerInStep().filter(this::hasPassed).isEmpty()
                    || !learner.isSound()) {
                return;
            }
        }
        Optional.ofNullable(tester).ifPresent(this::conclude);
    }

    private boolean hasPassed(Tester current) {
        return isConfirming ? current.moves() >= MOVES_TO_CONFIRM : current.hasPassed();
    }

    private void conclude(Tester passed) {
        Model whole = counted == null ? learner.model() : passed.model();
        Model tested = passed.model() instanceof MealyMachine machine ? machine.minimal() : whole;
        List<MealyMachine> pasts = new ArrayList<>(earlierModels.all());
        if (whole instanceof MealyMachine machine) {
            pasts.add(machine);
        }
        Traps traps = new Traps(trace, tested, !passed.hasMissed() && !isConfirming);
        if (traps.leavesSomethingOut() && counted == null && prior.isEmpty()) {
            // What was left behind may have been a count that ran out.
            countWatch.followSign().ifPresent(unrolled -> pasts.add(unrolled.machine()));
        }
        Traps.Verdict judged = traps.judge(pasts);
        verdict = judged.isTrapped() ? judged : new Traps.Verdict(false, judged.trap(), whole.minimal());
    }

    @Override
    public void loseTrack() {
        trace.addBreak();
        boolean hadCounters = counted != null;
        tester = null;
        counted = null;
        if (hadCounters) {
            adopt(countWatch.followSign());
        }
        if (counted == null) {
            learner.catchUp();
        }
    }

    @Override
    public Model model() {
        if (verdict != null) {
            return verdict.model();
        }
        Model model = counted != null && tester != null ? tester.model() : learner.model();
        if (model instanceof MealyMachine machine && machine.current() == UNKNOWN) {
            return machine.inOneOf(PossibleStates.atEnd(machine, trace, TICKS_TO_FIND_PLACE));
        }
        return model;
    }

    @Override
    public Stage stage() {
        if (verdict != null) {
            return verdict.isTrapped() ? Stage.TRAPPED : Stage.CONVERGED;
        }
        return trace.isFull() || (counted == null && learner.stage() == Stage.STUCK) ? Stage.STUCK : Stage.LEARNING;
    }

    /** Until a model has passed, what looks like noise may be a behaviour that is yet to be understood. */
    @Override
    public Findings findings() {
        if (verdict != null && tester != null) {
            Findings faults = tester.hasMissed() ? learner.findings() : Findings.of("");
            return isConfirming && prior.isPresent()
                    ? prior.get().findings()
                    : new Findings(tester.assurance(), faults.noise(), faults.slips(), Map.of());
        }
        if (trace.isFull()) {
            return Findings.of("It stopped learning after " + Words.count(trace.length(), "move") + " and "
                    + Words.count(trace.distinctReadings(), "different reading")
                    + ", which is all that it can remember.");
        }
        return Findings.of(
                isTesting() && tester != null
                        ? "Unfinished: the model had stood through " + Words.count(tester.moves(), "move")
                                + " of testing, with about " + Words.number(tester.movesLeft()) + " to go."
                        : learner.findings().evidence());
    }

    private boolean isTesting() {
        return tester != null && stage() == Stage.LEARNING;
    }

    @Override
    public Outlook outlook() {
        return isTesting() && tester != null
                ? new Outlook(true, tester.movesLeft())
                : new Outlook(false, Math.max(lastTestLength, thoroughness.period()));
    }

    @Override
    public Optional<Trap> trap() {
        return verdict == null ? Optional.empty() : verdict.trap();
    }
}
