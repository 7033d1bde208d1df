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
 * that complete it, until it has no question left or the {@link Limits} are passed.
 */
final class Attempt implements Phase {
    /** If the model still has readings unexplained after this many spells of testing, it never will explain them. */
    private static final int MAX_FAILED_CHECKS = 8;
    /** Such checks are this fraction of the history apart. */
    private static final int CHECK_SPACING = 8;

    private final History history;
    private final Hypothesis hypothesis;
    private final Planner planner;
    private final Tracker tracker;
    private final NoiseProbe probe;
    private String reasonStuck = "";
    private boolean probing;
    private int failedChecks;
    private int nextCheck;
    private int movesExploring;
    private int movesUnsettled;

    Attempt(Hypothesis hypothesis, UniformRandomProvider random) {
        this.hypothesis = hypothesis;
        history = hypothesis.labelling.history;
        planner = new Planner(hypothesis, random);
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
        movesUnsettled += planner.isTesting() ? 0 : 1;
        if (history.now() >= nextCheck && failedChecks == 0) {
            findsUnexplained();
        }
        reasonStuck = failedChecks >= MAX_FAILED_CHECKS
                ? Limits.unpredictable(history)
                : Limits.reasonToStop(hypothesis, movesUnsettled).orElse("");
    }

    @Override
    public boolean isSound() {
        if (failedChecks == 0 || history.now() >= nextCheck) {
            failedChecks = findsUnexplained() ? failedChecks + 1 : 0;
        }
        return failedChecks == 0;
    }

    private boolean findsUnexplained() {
        nextCheck = history.now() + history.now() / CHECK_SPACING;
        return hypothesis.dissent.anyUnexplained(tracker.slips() > 0);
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
        return hypothesis.toModel(tracked == null ? hypothesis.labelling.current() : tracked);
    }

    @Override
    public Stage stage() {
        return reasonStuck.isEmpty() ? Stage.LEARNING : Stage.STUCK;
    }

    @Override
    public Findings findings() {
        String evidence =
                reasonStuck.isEmpty() ? "Unfinished: some transitions were still untried or in doubt." : reasonStuck;
        return new Findings(evidence, tracker.noise(), tracker.slips(), Map.of());
    }
}
