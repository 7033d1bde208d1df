package org.wander.learn.diversity;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Briefing;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.Work;
import org.wander.learn.diversity.exploration.ChanceWatch;
import org.wander.learn.diversity.exploration.GraphExplorer;
import org.wander.learn.diversity.inference.Challenges;
import org.wander.learn.diversity.inference.DraftGraph;
import org.wander.learn.diversity.inference.Experience;
import org.wander.learn.diversity.inference.GraphLimits;
import org.wander.learn.diversity.inference.Investigation;
import org.wander.learn.diversity.inference.NoiseAssumption;
import org.wander.learn.diversity.inference.Proof;
import org.wander.learn.diversity.inference.Recollection;
import org.wander.learn.diversity.inference.Theory;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;

/**
 * Learns an update graph from one unbroken trace. Where Schapire's thesis runs an experiment for each pair of tests,
 * this lets every reading count for every edge that it bears on.
 *
 * <p>An {@link Investigation} fits a {@link Theory} to the trace, and the {@link GraphExplorer} picks the actions that would
 * tell it most. {@link Challenges} replace the theory when another start or a kind of noise explains more, the {@link
 * ChanceWatch} sets random actions aside, and the search ends with a {@link Proof} or at the {@link GraphLimits}.
 */
public final class DiversityLearner implements TraceLearner {
    private static final int MOST_ROUNDS_OF_STUDY = 8;
    private static final long MOST_WORK_OF_STUDY = 500_000_000;

    private static final int CELLS_PER_STEP = 2;

    private final Trace trace;
    private final Work work = new Work();
    private final GraphLimits limits;
    private final GraphExplorer explorer;
    private final ChanceWatch chanceWatch;
    private final @Nullable Recollection recollection;

    private Investigation investigation;
    private Challenges challenges;
    /** Stands in for the theory while that is not taking ticks in. */
    private @Nullable Coasting coasting;

    private int roundsOfStudy;
    private Stage stage = Stage.LEARNING;
    private String whyStuck = "";

    public DiversityLearner(Briefing briefing, Trace trace) {
        this.trace = trace;
        limits = new GraphLimits(briefing.actionCount());
        explorer = new GraphExplorer(trace, briefing.random());
        chanceWatch = new ChanceWatch(trace, limits.maxClasses());
        boolean hasTooManySensors = briefing.sensorCount() >= limits.maxClasses();
        investigate(blankTheory(0, hasTooManySensors ? 1 : briefing.sensorCount()));
        recollection = briefing.prior()
                .flatMap(prior -> Recollection.of(prior, limits))
                .orElse(null);
        if (hasTooManySensors) {
            coasting = new Coasting(UpdateGraph.blank(briefing.actionCount(), briefing.sensorCount()), trace, 0);
            giveUp(limits.tooManyClasses());
        } else if (recollection != null) {
            resume(recollection);
        }
    }

    @Override
    public void catchUp() {
        if (coasting != null) {
            coasting.catchUp();
        }
        if (stage == Stage.STUCK) {
            return;
        }
        if (theory().experience().ticksBehind() > 0) {
            learn();
        }
        if (trace.breaksBefore(trace.length()) && stage != Stage.STUCK) {
            coast().loseTrack();
        }
    }

    @Override
    public boolean study() {
        if (roundsOfStudy++ == 0) {
            catchUp();
        } else {
            investigation.review();
            investigation = challenges.hold(investigation);
            limits.breach(theory()).or(() -> limits.futility(theory())).ifPresent(this::giveUp);
        }
        boolean isSettled = theory().graph().isComplete() && investigation.isSound();
        return stage == Stage.LEARNING
                && !isSettled
                && roundsOfStudy < MOST_ROUNDS_OF_STUDY
                && work() < MOST_WORK_OF_STUDY;
    }

    @Override
    public int nextAction() {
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
        giveUp(GraphLimits.message("the world repeats itself exactly, and yet no graph predicts all of it"));
    }

    @Override
    public void startAfresh() {
        investigate(blankTheory(trace.length(), trace.sensorCount()));
    }

    private Theory blankTheory(int firstTick, int sensorCount) {
        DraftGraph blank = new DraftGraph(trace.actionCount(), sensorCount);
        return new Theory(new Experience(trace, firstTick), blank, NoiseAssumption.NONE, work);
    }

    private void investigate(Theory first) {
        challenges = new Challenges(limits, first.graph());
        investigation = new Investigation(first, limits.maxClasses());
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
    public int doubtfulEdges() {
        return (int) theory().graph()
                .edges()
                .filter(edge -> !theory().graph().isOpen(edge) && !Proof.isProven(theory(), edge))
                .count();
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
        NoiseAssumption noise = theory().noise();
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
        return work.done() / CELLS_PER_STEP;
    }

    private Theory theory() {
        return investigation.theory();
    }

    private void learn() {
        chanceWatch
                .catchUp(theory().noise())
                .ifPresent(action -> theory().adopt(theory().graph().withRandom(action)));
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

    private void resume(Recollection earlier) {
        Theory resumed = earlier.resume(trace, work);
        investigate(resumed);
        investigation.catchUp();
        if (resumed.graph().marks().areMemoriesDoubted()) {
            explorer.replay(resumed);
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
