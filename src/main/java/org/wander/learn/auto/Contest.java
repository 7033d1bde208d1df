package org.wander.learn.auto;

import org.wander.learn.Briefing;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.diversity.DiversityLearner;
import org.wander.learn.states.StateLearner;
import org.wander.model.Model;

/**
 * The {@code auto} learner: an update graph and a Mealy machine, learned from one trace. The one ahead in the {@link
 * Standings} leads. It gives the model and chooses most of the actions, while its rival gets short {@link Turns}, in case
 * it is the better one after all. A graph costs far more computing than a machine, so one that trails is put to sleep.
 */
public final class Contest implements TraceLearner {
    /** A trailing graph may do a share of the machine's work, plus an allowance that is larger in an open contest. */
    private static final double WORK_SHARE = 0.25;

    private static final long OPEN_ALLOWANCE = 80_000_000;
    private static final long DECIDED_ALLOWANCE = 10_000_000;

    /** A sleeping graph wakes when it may do this many times its work so far, so that its naps are few. */
    private static final int WAKING_FACTOR = 2;

    /** By this tick, one learner or the other has shown some skill in most worlds. */
    private static final int TICKS_BEFORE_PROBE = 400;

    private final Trace trace;
    private final Napping napping;
    private final TraceLearner graph;
    private final TraceLearner machine;
    private final Baseline baseline;
    private final ShortMemory shortMemory;
    private final Forecasts graphForecasts;
    private final Forecasts machineForecasts;
    private final Standings standings;
    private final SoloTrial trial;
    private final CycleProbe probe;
    private Turns turns = new Turns();
    private int judged;

    public Contest(Briefing briefing, Trace trace) {
        this.trace = trace;
        napping = new Napping(trace, own -> new DiversityLearner(briefing, own));
        graph = napping.learner();
        machine = new StateLearner(briefing, trace);
        baseline = new Baseline(trace);
        shortMemory = new ShortMemory(trace);
        graphForecasts = new Forecasts(trace);
        machineForecasts = new Forecasts(trace);
        standings = new Standings(trace, graphForecasts, machineForecasts, briefing.prior());
        probe = new CycleProbe(trace, briefing.random());
        trial = new SoloTrial(graphForecasts, machineForecasts, shortMemory);
    }

    @Override
    public void catchUp() {
        if (isOver()) {
            catchUpLeader();
            return;
        }
        judgeForecasts();
        probeIfOpaque();
        machine.catchUp();
        machineForecasts.follow(machine::model);
        if (standings.graphLeads() || graphMayWork()) {
            updateGraph();
        } else {
            napping.sleep();
            graphForecasts.suspend();
        }
        trial.update(trace.length(), standings.graphLeads() && !graph.needsNextMove(), graph.work());
        changeLeaderIfDue();
    }

    private void changeLeaderIfDue() {
        if (shouldChangeLeader()) {
            standings.changeLeader();
            turns = new Turns();
            if (napping.isAsleep()) {
                updateGraph();
            }
        }
    }

    @Override
    public int nextAction() {
        if (isOver()) {
            return leader().nextAction();
        }
        if (probe.isOn()) {
            return probe.nextAction();
        }
        if (canAct(graph) && graph.needsNextMove() && !trial.isOn()) {
            return graph.nextAction();
        }
        boolean isRivalsTurn = canAct(rival()) && turns.next(standings.rivalShare(), trace.length());
        int action = isRivalsTurn ? rival().nextAction() : NO_QUESTION;
        return action == NO_QUESTION ? leader().nextAction() : action;
    }

    @Override
    public boolean expectsFaults() {
        return leader().expectsFaults();
    }

    @Override
    public void ruleOutFaults() {
        leader().ruleOutFaults();
        changeLeaderIfDue();
    }

    @Override
    public boolean isSound() {
        return leader().isSound();
    }

    @Override
    public Model model() {
        return leader().model();
    }

    @Override
    public Stage stage() {
        return leader().stage();
    }

    @Override
    public Findings findings() {
        return leader().findings();
    }

    @Override
    public long work() {
        return graph.work() + machine.work();
    }

    private boolean isOver() {
        return rival().stage() == Stage.STUCK;
    }

    private void catchUpLeader() {
        if (standings.graphLeads()) {
            napping.catchUp();
        } else {
            machine.catchUp();
        }
    }

    /** A large permutation and a large machine both look random for long. Only a graph can ever explain the first. */
    private void probeIfOpaque() {
        probe.update();
        if (trace.length() >= TICKS_BEFORE_PROBE
                && standings.neitherShowsSkill()
                && !shortMemory.helps()
                && !graph.needsNextMove()) {
            probe.begin();
        }
        if (probe.foundPermutation()) {
            standings.makeGraphFavourite();
        }
    }

    private void judgeForecasts() {
        for (; judged < trace.length(); judged++) {
            graphForecasts.judge(judged, baseline);
            machineForecasts.judge(judged, baseline);
            shortMemory.count(judged, baseline);
            baseline.count(judged);
        }
    }

    private void updateGraph() {
        napping.catchUp();
        graphForecasts.follow(graph::model);
    }

    private boolean graphMayWork() {
        if (trial.isOn() || graph.stage() == Stage.STUCK) {
            return false;
        }
        long allowance = standings.areDecided() ? DECIDED_ALLOWANCE : OPEN_ALLOWANCE;
        double budget = allowance + WORK_SHARE * (double) machine.work();
        return standings.rivalIsAhead() || graph.work() * (napping.isAsleep() ? WAKING_FACTOR : 1) < budget;
    }

    private boolean shouldChangeLeader() {
        if (isOver()) {
            return false;
        }
        return leader().stage() == Stage.STUCK || (trial.isOn() ? standings.graphLeads() : standings.favourRival());
    }

    private boolean canAct(TraceLearner learner) {
        return learner.stage() == Stage.LEARNING && !(learner == graph && napping.isAsleep());
    }

    private TraceLearner leader() {
        return standings.graphLeads() ? graph : machine;
    }

    private TraceLearner rival() {
        return standings.graphLeads() ? machine : graph;
    }
}
