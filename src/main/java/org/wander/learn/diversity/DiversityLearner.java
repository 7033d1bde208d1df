package org.wander.learn.diversity;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Briefing;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;

/**
 * Learns an update graph from one unbroken trace. Where Schapire's thesis runs an experiment for each pair of tests,
 * this lets every reading count for every edge that it bears on.
 *
 * <p>An {@link Investigation} fits a {@link Theory} to the trace, and the {@link Explorer} picks the actions that would
 * tell it most. {@link Challenges} replace the theory when another start or a kind of noise explains more, the {@link
 * ChanceWatch} sets random actions aside, and the search ends with a {@link Proof} or at the {@link Limits}.
 */
public final class DiversityLearner implements TraceLearner {
    private final Trace trace;
    private final Work work = new Work();
    private final Limits limits;
    private final Explorer explorer;
    private final ChanceWatch chanceWatch;
    private final @Nullable Recollection recollection;

    private Investigation investigation;
    private Challenges challenges;
    /** Stands in for the theory while that is not taking ticks in. */
    private @Nullable Coasting coasting;

    private boolean isAwaitingReplay;
    private Stage stage = Stage.LEARNING;
    private String whyStuck = "";

    public DiversityLearner(Briefing briefing, Trace trace) {
        this.trace = trace;
        limits = new Limits(briefing.actionCount());
        explorer = new Explorer(trace, briefing.random());
        chanceWatch = new ChanceWatch(trace, limits.maxClasses());
        boolean hasTooManySensors = briefing.sensorCount() >= limits.maxClasses();
        Graph blank = new Graph(briefing.actionCount(), hasTooManySensors ? 1 : briefing.sensorCount());
        Theory theory = new Theory(new Experience(trace, 0), blank, Noise.NONE, work);
        investigation = new Investigation(theory, limits.maxClasses());
        challenges = new Challenges(limits, blank);
        recollection = briefing.prior()
                .flatMap(prior -> Recollection.of(prior, limits))
                .orElse(null);
        if (hasTooManySensors) {
            coasting = new Coasting(UpdateGraph.blank(briefing.actionCount(), briefing.sensorCount()), trace, 0);
            giveUp(limits.tooManyClasses());
        } else if (recollection != null) {
            isAwaitingReplay = true;
            coasting = new Coasting(recollection.model(), trace, 0);
            coasting.loseTrack();
        }
    }

    @Override
    public void catchUp() {
        if (coasting != null) {
            coasting.catchUp();
        }
        if (stage == Stage.STUCK || (isAwaitingReplay && trace.length() <= Recollection.MAX_REPLAYED_TICKS)) {
            return;
        }
        resumeFromPrior();
        if (theory().experience().ticksBehind() > 0) {
            learn();
        }
        if (trace.breaksBefore(trace.length()) && stage != Stage.STUCK) {
            coast().loseTrack();
        }
    }

    @Override
    public int nextAction() {
        resumeFromPrior();
        return chanceWatch
                .nextAction()
                .orElseGet(() -> explorer.nextAction(theory(), coasting == null && Proof.isComplete(investigation)));
    }

    @Override
    public boolean expectsFaults() {
        return !theory().noise().isNone();
    }

    @Override
    public void ruleOutFaults() {
        giveUp(Limits.message("the world repeats itself exactly, and yet no graph predicts all of it"));
    }

    @Override
    public boolean isSound() {
        return Proof.areFaultsAccountedFor(investigation);
    }

    @Override
    public boolean needsNextMove() {
        return chanceWatch.isInSession() || explorer.isCommitted();
    }

    @Override
    public Model model() {
        return coasting != null ? coasting.model() : theory().model();
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public Findings findings() {
        String evidence = stage == Stage.STUCK ? whyStuck : Proof.soFar(theory());
        Noise noise = theory().noise();
        // A short check of an earlier model measures the rate of slips less well than learning it did.
        double earlierSlips =
                recollection != null && noise.slips() ? recollection.findings().slips() : 0;
        return new Findings(
                evidence,
                noise.isInSensors() ? noise.rate() : 0,
                earlierSlips > 0 ? earlierSlips : theory().experience().slipRate(),
                Map.of());
    }

    @Override
    public long work() {
        return work.steps();
    }

    private Theory theory() {
        return investigation.theory();
    }

    private void learn() {
        chanceWatch.catchUp(theory().noise()).ifPresent(action -> theory().adopt(
                        theory().graph().withRandom(action)));
        if (chanceWatch.isInSession()) {
            // The theory waits for the verdict, since it would make a class of every move of a random action.
            coast();
            return;
        }
        limits.breach(theory()).ifPresent(this::giveUp);
        if (stage == Stage.STUCK) {
            return;
        }
        coasting = null;
        investigation.catchUp();
        if (investigation.hasJustReviewed()) {
            investigation = challenges.afterReview(investigation);
            limits.futility(theory()).ifPresent(this::giveUp);
        }
        chanceWatch.lookForSuspect(theory());
    }

    /** The replay of the ticks before a failed prediction is over once the learner is asked to act. */
    private void resumeFromPrior() {
        if (isAwaitingReplay && recollection != null) {
            isAwaitingReplay = false;
            coasting = null;
            Theory resumed = recollection.resume(trace, work);
            challenges = new Challenges(limits, resumed.graph());
            investigation = new Investigation(resumed, limits.maxClasses());
            investigation.catchUp();
            if (resumed.graph().marks().areMemoriesDoubted()) {
                explorer.replay(resumed);
            }
        }
    }

    private Coasting coast() {
        if (coasting == null) {
            coasting = new Coasting(
                    theory().model(),
                    trace,
                    trace.length() - theory().experience().ticksBehind());
        }
        return coasting;
    }

    private void giveUp(String reason) {
        stage = Stage.STUCK;
        whyStuck = reason;
        coast();
    }
}
