package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.model.MealyMachine;

/**
 * One try at learning the machine, from one stretch of the trace and with one level of trust in its readings.
 *
 * <p>The {@link Hypothesis} labels each moment of the {@link History} with a state. The {@link Planner} chooses the moves
 * that complete it, and then tests it until the {@link StoppingRule} is met or the {@link Limits} are passed.
 */
final class Attempt implements Phase {
    /** If the model still has readings unexplained after this many spells of testing, it never will explain them. */
    private static final int MAX_FAILED_CHECKS = 8;
    /** Such checks are this fraction of the history apart. */
    private static final int CHECK_SPACING = 8;

    private final History history;
    private final Hypothesis hypothesis;
    private final Planner planner;
    private final StoppingRule rule;
    private final Tracker tracker;
    private final NoiseProbe probe;
    private Stage stage = Stage.LEARNING;
    private String reasonStuck = "";
    private boolean probing;
    private int failedChecks;
    private int nextCheck;
    private int movesExploring;

    Attempt(Hypothesis hypothesis, UniformRandomProvider random) {
        this.hypothesis = hypothesis;
        history = hypothesis.labelling.history;
        planner = new Planner(hypothesis, random);
        rule = new StoppingRule(hypothesis);
        tracker = new Tracker(hypothesis.labelling);
        probe = new NoiseProbe(hypothesis, random);
    }

    @Override
    public History history() {
        return history;
    }

    @Override
    public void catchUp(boolean obeyed) {
        while (history.isBehind()) {
            history.advance();
        }
        probe.observe(obeyed);
        movesExploring += obeyed && !planner.isTesting() ? 1 : 0;
        hypothesis.catchUp();
        planner.observe(obeyed && !probing);
        if (hypothesis.labelling.quorum > 1) {
            tracker.catchUp();
        }
        rule.catchUp(planner.isTesting());
        stage = judgeProgress();
    }

    private Stage judgeProgress() {
        boolean tested = planner.isTesting() && rule.isMet();
        if (history.now() >= nextCheck || (tested && failedChecks == 0)) {
            nextCheck = history.now() + history.now() / CHECK_SPACING;
            boolean unexplained = hypothesis.dissent.anyUnexplained(tracker.slips() > 0);
            failedChecks = tested && unexplained ? failedChecks + 1 : 0;
            if (tested && !unexplained) {
                return Stage.CONVERGED;
            }
        }
        if (failedChecks >= MAX_FAILED_CHECKS) {
            reasonStuck = Limits.unpredictable(history);
        } else if (history.isFull()) {
            reasonStuck = "The record of moves is full. " + rule.evidence();
        } else {
            reasonStuck = Limits.reasonToStop(hypothesis, rule.movesToFind()).orElse("");
        }
        return reasonStuck.isEmpty() ? Stage.LEARNING : Stage.STUCK;
    }

    @Override
    public int nextAction() {
        int action = probe.nextAction();
        probing = action != UNKNOWN;
        return probing ? action : planner.nextAction();
    }

    /** The share of wrong readings, if a probe has shown that there are some and this attempt believes them all. */
    double noiseFound() {
        return probe.noiseFound();
    }

    /** Whether it has made more moves, testing aside, than so many and so many an edge. Noise raises both. */
    boolean hasExploredFor(double moves, double movesPerEdge) {
        Labelling labelling = hypothesis.labelling;
        return movesExploring > (moves + movesPerEdge * labelling.edgeCount()) * labelling.quorum;
    }

    @Override
    public MealyMachine model() {
        State tracked = tracker.current();
        MealyMachine model = hypothesis.toModel(tracked == null ? hypothesis.labelling.current() : tracked);
        return stage == Stage.CONVERGED ? model.minimal() : model;
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public Findings findings() {
        String evidence =
                switch (stage) {
                    case CONVERGED -> rule.evidence();
                    case STUCK -> reasonStuck;
                    case LEARNING ->
                        planner.isTesting()
                                ? "Still testing. " + rule.evidence()
                                : "Some transitions are still untried or in doubt.";
                };
        return new Findings(evidence, tracker.noise(), tracker.slips(), Map.of());
    }
}
