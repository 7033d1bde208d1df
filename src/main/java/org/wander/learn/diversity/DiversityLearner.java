package org.wander.learn.diversity;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Briefing;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.model.Model;

/**
 * Learns an update graph from one unbroken trace. Where Schapire's thesis runs an experiment for each pair of tests,
 * this lets every reading count for every edge that it bears on.
 *
 * <p>An {@link Investigation} fits a {@link Theory} to the trace, the {@link Explorer} picks the actions that would tell
 * it most, {@link Challenges} replace it when a fresh start does better, and the {@link StoppingRule} says when it is
 * done.
 */
public final class DiversityLearner implements TraceLearner {
    private static final int REPLAYED_MOVES = 24;

    private final Trace trace;
    private final Work work = new Work();
    private final Limits limits;
    private final Explorer explorer;
    private Challenges challenges;
    private final StoppingRule stoppingRule = new StoppingRule();
    private Investigation investigation;
    private final @Nullable Recollection recollection;
    private boolean isAwaitingReplay;
    private @Nullable Coasting coasting;
    private @Nullable ChanceTest chanceTest;
    private int nextChanceTest = 400;
    private int lastSuspect = Model.UNKNOWN;
    private Stage stage = Stage.LEARNING;
    private String whyStuck = "";

    public DiversityLearner(Briefing briefing, Trace trace) {
        this.trace = trace;
        limits = new Limits(briefing.actionCount());
        explorer = new Explorer(trace, briefing.random());
        recollection = briefing.prior()
                .flatMap(prior -> Recollection.of(prior, limits))
                .orElse(null);
        Graph blank = new Graph(briefing.actionCount(), briefing.sensorCount());
        challenges = new Challenges(limits, blank);
        investigation =
                new Investigation(new Theory(new Experience(trace, 0), blank, Noise.NONE, work), limits.maxClasses());
        if (recollection != null) {
            isAwaitingReplay = true;
            coasting = new Coasting(
                    recollection.model().withValues(unknown(recollection.model().size())), trace, 0);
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
        if (theory().experience().ticksBehind() == 0 || isTestingForChance()) {
            return;
        }
        limits.breach(theory()).ifPresent(this::giveUp);
        if (stage != Stage.STUCK) {
            coasting = null;
            investigation.catchUp();
            stage = stoppingRule.isMet(investigation) ? Stage.CONVERGED : Stage.LEARNING;
        }
        if (stage == Stage.LEARNING && challenges.isDue(investigation)) {
            takeStock();
        }
    }

    @Override
    public int nextAction() {
        resumeFromPrior();
        return chanceTest == null ? explorer.nextAction(theory()) : chanceTest.action();
    }

    @Override
    public Model model() {
        if (coasting != null) {
            return coasting.model();
        }
        return stage == Stage.CONVERGED ? theory().model().minimal() : theory().model();
    }

    /** The replay of the ticks before a failed prediction is over when the learner is first asked to act. */
    private void resumeFromPrior() {
        if (isAwaitingReplay && recollection != null) {
            isAwaitingReplay = false;
            coasting = null;
            Theory resumed = recollection.resume(trace, work);
            challenges = new Challenges(limits, resumed.graph());
            investigation = new Investigation(resumed, limits.maxClasses());
            investigation.catchUp();
            if (resumed.graph().areMemoriesDoubted()) {
                explorer.replay(resumed, REPLAYED_MOVES);
            }
        }
    }

    private void coast() {
        if (coasting == null) {
            coasting = new Coasting(
                    theory().model(),
                    trace,
                    trace.length() - theory().experience().ticksBehind());
        }
    }

    private static int[] unknown(int size) {
        int[] values = new int[size];
        java.util.Arrays.fill(values, Model.UNKNOWN);
        return values;
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public Findings findings() {
        Theory theory = theory();
        Graph graph = theory.graph();
        String evidence =
                switch (stage) {
                    case LEARNING ->
                        String.format(
                                Locale.ROOT,
                                "Not converged: %,d of %,d edges are open, and the rest are still being tested.",
                                graph.openEdgeCount(),
                                graph.edgeCount());
                    case CONVERGED -> stoppingRule.evidence(theory);
                    case STUCK -> whyStuck;
                };
        Experience experience = theory.experience();
        double noise = theory.noise().isInSensors() ? theory.noise().rate() : 0;
        double slips = (double) experience.slipCount() / Math.max(1, experience.rows());
        if (recollection != null && graph.hasMemories()) {
            return new Findings(
                    evidence,
                    recollection.findings().noise(),
                    recollection.findings().slips(),
                    Map.of());
        }
        return new Findings(evidence, noise, slips, Map.of());
    }

    @Override
    public long work() {
        return work.steps();
    }

    private Theory theory() {
        return investigation.theory();
    }

    /** Asks whether the theory is on the wrong track altogether. */
    private void takeStock() {
        investigation = challenges.hold(investigation);
        limits.futility(theory()).ifPresent(this::giveUp);
        if (trace.length() >= nextChanceTest && !theory().graph().isComplete()) {
            chanceTest =
                    ChanceTest.forSuspect(theory(), lastSuspect, trace, limits).orElse(null);
        }
    }

    /** Carries on any test for chance. The theory waits meanwhile, as it would make a class of every move. */
    private boolean isTestingForChance() {
        if (chanceTest == null) {
            return false;
        }
        ChanceTest.Outcome outcome = chanceTest.catchUp();
        if (outcome == ChanceTest.Outcome.UNFINISHED) {
            coast();
            return true;
        }
        if (outcome == ChanceTest.Outcome.RANDOM) {
            theory().adopt(theory().graph().withRandom(chanceTest.action()));
            if (theory().graph().randomActionCount() == trace.actionCount()) {
                giveUp("Gave up, as every action seems to have a random effect.");
            }
        }
        nextChanceTest = trace.length() * 5 / 4;
        lastSuspect = chanceTest.action();
        chanceTest = null;
        return false;
    }

    private void giveUp(String reason) {
        stage = Stage.STUCK;
        whyStuck = reason;
        coast();
    }
}
