package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import java.util.Map;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.wander.learn.Briefing;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.model.MealyMachine;
import org.wander.model.Model;

/**
 * Learns a minimal Mealy machine from one unbroken run, with no reset, teacher or bound on its size.
 *
 * <p>The {@link Hypothesis} labels each moment of the {@link History} with a state. {@link Landmarks} place the robot
 * when edges cannot, the {@link Judge} decides where each leads, and {@link Blame} takes decisions back when the
 * history contradicts them. The {@link Planner} chooses the moves that these need, and then tests the machine until
 * the {@link StoppingRule} is met.
 *
 * <p>At first every reading is believed. If a {@link NoiseProbe} shows that some are wrong, the learner starts again
 * on the same history, and believes only what a quorum of runs shows.
 */
public final class StateLearner implements TraceLearner {
    /** If the model still has readings unexplained after this many spells of testing, it never will explain them. */
    private static final int MAX_FAILED_CHECKS = 8;
    /** An earlier model that takes more moves than this to mend is dropped, since learning afresh would be no dearer. */
    private static final int MENDING_MOVES = 300;

    private static final int MENDING_MOVES_PER_EDGE = 15;

    private final Trace trace;
    private final History history;
    private final UniformRandomProvider random;
    private final NoiseProbe probe;
    private Attempt attempt;
    private Stage stage = Stage.LEARNING;
    private String reasonStuck = "";
    private int action = UNKNOWN;
    private double expectedNoise;
    private long movesForMending = Long.MAX_VALUE;
    private boolean probing;
    private int failedChecks;
    private int nextCheck;

    /** Everything that depends on how far readings are believed. */
    private record Attempt(Hypothesis hypothesis, Planner planner, StoppingRule rule, Tracker tracker) {}

    public StateLearner(Briefing briefing, Trace trace) {
        this.trace = trace;
        random = briefing.random();
        history = new History(trace);
        probe = new NoiseProbe(history, random);
        Optional<Briefing.Prior> prior = briefing.prior().filter(earlier -> earlier.model() instanceof MealyMachine);
        expectedNoise = prior.map(Briefing.Prior::findings)
                .map(findings -> findings.noise() * briefing.sensorCount() + findings.slips())
                .orElse(0.0);
        Hypothesis hypothesis = new Hypothesis(history, expectedNoise, random);
        if (prior.isPresent()) {
            hypothesis.inherit((MealyMachine) prior.get().model());
            long edges = (long) hypothesis.labelling.size() * history.actionCount();
            movesForMending = (MENDING_MOVES + MENDING_MOVES_PER_EDGE * edges) * hypothesis.labelling.quorum;
        }
        attempt = attemptWith(hypothesis);
    }

    private Attempt attemptWith(Hypothesis hypothesis) {
        Labelling labelling = hypothesis.labelling;
        return new Attempt(
                hypothesis, new Planner(hypothesis, random), new StoppingRule(labelling), new Tracker(labelling));
    }

    @Override
    public void catchUp() {
        if (!history.isBehind() || stage == Stage.STUCK) {
            return;
        }
        int first = history.now();
        while (history.isBehind()) {
            history.advance();
        }
        boolean obeyed = history.now() == first + 1 && history.action(first) == action && !history.breaksBefore(first);
        double noise = probe.observe(obeyed);
        movesForMending -= obeyed && !attempt.planner().isTesting() ? 1 : 0;
        if (noise > 0 || movesForMending < 0) {
            expectedNoise = Math.max(expectedNoise, noise);
            attempt = attemptWith(new Hypothesis(history, expectedNoise, random));
            movesForMending = Long.MAX_VALUE;
        }
        Hypothesis hypothesis = attempt.hypothesis();
        hypothesis.catchUp();
        attempt.planner().observe(obeyed && !probing);
        action = UNKNOWN;
        if (hypothesis.labelling.quorum > 1) {
            attempt.tracker().catchUp();
        }
        attempt.rule().catchUp(obeyed, attempt.planner().isTesting());
        stage = judgeProgress();
    }

    private Stage judgeProgress() {
        boolean tested = attempt.planner().isTesting() && attempt.rule().isMet();
        if (history.now() >= nextCheck || (tested && failedChecks == 0)) {
            nextCheck = history.now() + history.now() / 8;
            boolean unexplained = attempt.hypothesis()
                    .surprises
                    .anyUnexplained(attempt.tracker().slips() > 0);
            failedChecks = tested && unexplained ? failedChecks + 1 : 0;
            if (tested && !unexplained) {
                return Stage.CONVERGED;
            }
        }
        if (failedChecks >= MAX_FAILED_CHECKS) {
            reasonStuck = Limits.unpredictable(history.now());
        } else if (trace.isFull()) {
            reasonStuck = "The record of moves is full. " + attempt.rule().evidence();
        } else {
            reasonStuck = Limits.reasonToStop(
                            attempt.hypothesis(), attempt.rule().movesToFind())
                    .orElse("");
        }
        return reasonStuck.isEmpty() ? Stage.LEARNING : Stage.STUCK;
    }

    @Override
    public int nextAction() {
        if (action == UNKNOWN) {
            action = probe.nextAction(attempt.hypothesis());
            probing = action != UNKNOWN;
            action = probing ? action : attempt.planner().nextAction();
        }
        return action;
    }

    @Override
    public Model model() {
        State tracked = attempt.tracker().current();
        MealyMachine model = attempt.hypothesis()
                .toModel(tracked == null ? attempt.hypothesis().labelling.current() : tracked);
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
                    case CONVERGED -> attempt.rule().evidence();
                    case STUCK -> reasonStuck;
                    case LEARNING ->
                        attempt.planner().isTesting()
                                ? "Still testing. " + attempt.rule().evidence()
                                : "Some transitions are still untried or in doubt.";
                };
        return new Findings(
                evidence, attempt.tracker().noise(), attempt.tracker().slips(), Map.of());
    }

    @Override
    public long work() {
        return history.work();
    }
}
