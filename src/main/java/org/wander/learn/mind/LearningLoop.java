package org.wander.learn.mind;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Advice;
import org.wander.learn.Briefing;
import org.wander.learn.Briefing.Prior;
import org.wander.learn.Faults;
import org.wander.learn.Findings;
import org.wander.learn.Outlook;
import org.wander.learn.PossibleStates;
import org.wander.learn.Stage;
import org.wander.learn.Team;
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
import org.wander.model.Structure;
import org.wander.text.Words;

/**
 * The loop of learning and testing. The learner moves the robot while it has a question; when it has none, the {@link
 * Tester} does. A model that passes has converged, unless it is of a trap. While a machine with counters explains the
 * trace, that is the model, and the learner rests.
 */
public final class LearningLoop implements Team {
    /** An earlier model was tested once already, so these moves are enough to trust a place in it. */
    private static final int MOVES_TO_CONFIRM = 40;
    /** The ticks from which a machine that has lost its place works out where it could be. */
    private static final int TICKS_TO_FIND_PLACE = 64;

    private final Trace trace;
    private final Supplier<TraceLearner> learners;
    private final CountWatch countWatch;
    private final Thoroughness thoroughness;
    private final Optional<Prior> prior;
    private final UniformRandomProvider random;
    private final Advice advice;
    private final List<Helper> helpers;
    private final EarlierModels earlierModels = new EarlierModels();
    /** Made when it is first needed, so that the trace holds all that came before. */
    private @Nullable TraceLearner learner;

    private @Nullable Tester tester;
    /** Whether the model under test is not the learner's: it has counters, or was handed over in step. */
    private boolean learnerRests;

    /** The actions that are left of the user's examples, which come before all else. */
    private final IntList opening;

    /** The ticks that came from logs. */
    private int ticksRecorded;
    /** Whether the learner's model, or its place in it, may no longer be the tester's. */
    private boolean isStale;

    private boolean isConfirming;
    private boolean hasBegun;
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
        advice = briefing.advice();
        Supplier<Trace> traces = () -> new Trace(briefing.actionCount(), briefing.sensorCount(), advice.costs());
        trace = traces.get();
        helpers = Stream.generate(traces)
                .limit(advice.copies() - 1L)
                .map(Helper::new)
                .toList();
        opening = briefing.prior().isEmpty() ? advice.opening() : new IntArrayList();
        this.learners = () -> learners.apply(briefing, trace);
        countWatch = new CountWatch(trace, earlierModels);
        prior = briefing.prior();
        random = briefing.random();
        prior.ifPresent(belief -> earlierModels.add(Tester.asTested(belief.model()), 0));
    }

    @Override
    public int nextAction() {
        begin();
        if (!opening.isEmpty()) {
            return opening.removeInt(0);
        }
        if (tester != null && (learnerRests || tester.isCounting() || tester.isRerunning())) {
            return tester.nextAction();
        }
        int question = learner().nextAction();
        isStale |= question != TraceLearner.NO_QUESTION;
        return question != TraceLearner.NO_QUESTION
                ? question
                : testerInStep().map(Tester::nextAction).orElseGet(() -> trace.randomAction(random));
    }

    @Override
    public int helperAction(int copy) {
        return tester == null ? WAIT : helpers.get(copy - 1).nextAction(tester);
    }

    @Override
    public void observeHelper(int copy, int action, int[] reading) {
        helpers.get(copy - 1).observe(action, reading);
    }

    @Override
    public void dropHelper(int copy) {
        helpers.get(copy - 1).drop();
    }

    /** Ends the account of what came before. Any question about the model does. */
    private void begin() {
        if (hasBegun) {
            return;
        }
        hasBegun = true;
        ticksRecorded = trace.breaksBefore(trace.length()) ? trace.length() : 0;
        wasSurprised = trace.length() > 0
                && prior.filter(belief ->
                                belief.isTested() && !belief.findings().faults().losePlace())
                        .isPresent();
        // If the ticks before a failed prediction went round a loop, it may have been counting.
        count = wasSurprised && Rounds.isSpell(trace) ? Rounds.MAX_COUNT : 0;
        prior.filter(belief -> belief.isInStep() && belief.model().isFullyKnown())
                .ifPresent(belief -> {
                    learnerRests = true;
                    test(belief.model().minimal(), Folding.NONE, false);
                });
    }

    private TraceLearner learner() {
        if (learner == null) {
            learner = learners.get();
            if (trace.length() > 0 && prior.filter(Prior::isTested).isEmpty()) {
                learner.studyInFull();
            }
            learner.catchUp();
        }
        return learner;
    }

    /** The tester of the learner's model, unless a fault has just left that in no known state. */
    private Optional<Tester> testerInStep() {
        if (tester != null && !isStale) {
            return Optional.of(tester);
        }
        Model model = learner().model();
        if (model instanceof MealyMachine && !model.isFullyKnown()) {
            return Optional.empty();
        }
        isStale = false;
        boolean expectsFaults = learner().expectsFaults();
        return tester != null && tester.demands().expectsFaults() == expectsFaults && tester.resumeFrom(model)
                ? Optional.of(tester)
                : Optional.of(
                        test(model instanceof MealyMachine ? model.minimal() : model, Folding.NONE, expectsFaults));
    }

    private Tester test(Model model, Folding folding, boolean expectsFaults) {
        long movesToFind = trace.length()
                - ticksRecorded
                - movesCounting
                + helpers.stream().mapToLong(Helper::movesSearching).sum();
        Demands demands = new Demands(thoroughness, count, movesToFind, expectsFaults, advice);
        Tester fresh = new Tester(model, folding, demands, trace, random);
        isConfirming = !wasSurprised
                && prior.filter(belief -> belief.isTested() && fresh.isOf(belief.model()))
                        .isPresent();
        helpers.forEach(helper -> helper.serve(fresh));
        lastTestLength = fresh.movesLeft();
        tester = fresh;
        return fresh;
    }

    @Override
    public void observe(int action, int[] reading) {
        trace.add(action, reading);
        if (!hasBegun) {
            return;
        }
        if (tester != null) {
            follow(tester);
        }
        if (!learnerRests) {
            learner().catchUp();
            // What is put down to faults may be a count too.
            boolean isUnexplained = tester == null || tester.demands().expectsFaults();
            if (isUnexplained && !isConfirming && countWatch.isDue()) {
                lookForCounts();
            }
        }
        concludeIfPassed();
    }

    private void follow(Tester current) {
        movesCounting += learnerRests || current.isCounting() ? 1 : 0;
        if (current.observe(trace.length() - 1)) {
            return;
        }
        boolean wasCounting = learnerRests || current.hasCounted();
        isStale = true;
        if (!current.demands().expectsFaults()) {
            if (!learnerRests) {
                earlierModels.add(current.model(), current.moves());
            }
            tester = null;
            learnerRests = false;
            if (wasCounting && !Structure.isIn(current.model())) {
                adopt(countWatch.followSign());
            }
        }
    }

    private void lookForCounts() {
        if (tester != null) {
            earlierModels.add(tester.model(), tester.moves());
        }
        adopt(countWatch.look(learner().work(), Structure.isIn(learner().model())));
    }

    private void adopt(Optional<Unrolled> found) {
        found.ifPresent(unrolled -> {
            learnerRests = true;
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
        if (!learnerRests) {
            isStale = true;
            if (tester.hasRuledOutFaults()) {
                tester = null;
                learner().ruleOutFaults();
                adopt(countWatch.followSign());
                return;
            }
            if (learner().nextAction() != TraceLearner.NO_QUESTION
                    || testerInStep().filter(this::hasPassed).isEmpty()
                    || !learner().isSound()) {
                return;
            }
        }
        Optional.ofNullable(tester).ifPresent(this::conclude);
    }

    private boolean hasPassed(Tester current) {
        return isConfirming
                ? current.moves() >= MOVES_TO_CONFIRM
                : current.hasPassed() && helpers.stream().noneMatch(Helper::hasTestsLeft);
    }

    private void conclude(Tester passed) {
        Model whole = !learnerRests ? learner().model() : passed.model();
        Model tested = passed.model() instanceof MealyMachine machine ? machine.minimal() : whole;
        List<MealyMachine> pasts = new ArrayList<>(earlierModels.all());
        if (whole instanceof MealyMachine machine) {
            pasts.add(machine);
        }
        Traps traps = new Traps(trace, tested, !passed.hasMissed() && !isConfirming ? ticksRecorded : trace.length());
        if (traps.leavesSomethingOut() && !learnerRests && prior.isEmpty()) {
            // What was left behind may have been a count that ran out.
            countWatch.followSign().ifPresent(unrolled -> pasts.add(unrolled.machine()));
        }
        Traps.Verdict judged = traps.judge(pasts);
        verdict = judged.isTrapped() ? judged : new Traps.Verdict(false, judged.trap(), whole.minimal());
    }

    @Override
    public void loseTrack() {
        trace.addBreak();
        if (!hasBegun) {
            return;
        }
        boolean hadCounters = learnerRests;
        tester = null;
        learnerRests = false;
        if (hadCounters) {
            adopt(countWatch.followSign());
        }
        if (!learnerRests) {
            learner().catchUp();
        }
    }

    @Override
    public Model model() {
        begin();
        if (verdict != null) {
            return verdict.model();
        }
        Model model =
                learnerRests && tester != null ? tester.model() : learner().model();
        if (model instanceof MealyMachine machine && machine.current() == UNKNOWN) {
            return machine.inOneOf(PossibleStates.atEnd(machine, trace, TICKS_TO_FIND_PLACE));
        }
        return model;
    }

    @Override
    public Stage stage() {
        begin();
        if (verdict != null) {
            return verdict.isTrapped() ? Stage.TRAPPED : Stage.CONVERGED;
        }
        return trace.isFull() || (!learnerRests && learner().stage() == Stage.STUCK) ? Stage.STUCK : Stage.LEARNING;
    }

    /** Until a model has passed, what looks like noise may be a behaviour that is yet to be understood. */
    @Override
    public Findings findings() {
        if (verdict != null && tester != null) {
            Faults faults = tester.hasMissed() ? learner().findings().faults() : Faults.NONE;
            return isConfirming && prior.isPresent()
                    ? prior.get().findings()
                    : new Findings(oddCopies() + tester.assurance(), faults, Map.of());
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
                        : learner().findings().evidence());
    }

    private String oddCopies() {
        List<String> numbers = IntStream.range(0, helpers.size())
                .filter(i -> helpers.get(i).behavesDifferently())
                .mapToObj(i -> "copy " + (i + 2))
                .toList();
        return numbers.isEmpty()
                ? ""
                : "Left out for behaving differently from the leading copy, whose model this is: "
                        + Words.series(numbers) + ". ";
    }

    private boolean isTesting() {
        return tester != null && stage() == Stage.LEARNING;
    }

    @Override
    public Outlook outlook() {
        return isTesting() && tester != null
                ? new Outlook(true, tester.movesLeft(), tester.demands().expectsFaults())
                : new Outlook(false, Math.max(lastTestLength, thoroughness.period()), false);
    }

    @Override
    public String activity() {
        if (!opening.isEmpty()) {
            return "Performing the examples that it was given.";
        }
        return isTesting() && tester != null ? tester.activity() : learner().activity();
    }

    @Override
    public Optional<Trap> trap() {
        return verdict == null ? Optional.empty() : verdict.trap();
    }
}
