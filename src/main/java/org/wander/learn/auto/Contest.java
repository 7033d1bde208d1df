package org.wander.learn.auto;

import org.wander.learn.Briefing;
import org.wander.learn.Findings;
import org.wander.learn.Stage;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.diversity.DiversityLearner;
import org.wander.learn.states.StateLearner;
import org.wander.model.Model;
import org.wander.model.UpdateGraph;

/**
 * The {@code auto} learner: an update graph and a Mealy machine, learned from one trace. The one ahead in the {@link
 * Standings} leads. It gives the model and chooses most of the actions, while its rival gets short turns and a limited
 * amount of computing, in case it is the better one after all.
 */
public final class Contest implements TraceLearner {
    /** A turn lasts this many ticks, plus this share of the trace, so that the rival can finish its experiments. */
    private static final int TURN_TICKS = 8;

    private static final double TURN_SHARE = 0.03;

    /** The rival may do a share of the leader's work, plus an allowance that is larger while the contest is open. */
    private static final double WORK_SHARE = 0.25;

    private static final long OPEN_ALLOWANCE = 60_000_000;
    private static final long DECIDED_ALLOWANCE = 10_000_000;

    /**
     * A graph can predict well for ever without closing, as in a room with walls. So once a graph that is still growing
     * has done this much work, the machine has the world to itself until the trace is so many times as long.
     */
    private static final long WORK_BEFORE_TRIAL = 150_000_000;

    private static final int TRIAL_FACTOR = 3;

    private final Trace trace;
    private final Baseline baseline;
    private final Contestant graph;
    private final Contestant machine;
    private final Standings standings;
    private int judged;
    private double ticksOwed;
    private int turnLeft;
    private int trialEnd;

    public Contest(Briefing briefing, Trace trace) {
        this.trace = trace;
        baseline = new Baseline(trace);
        graph = new Contestant(new DiversityLearner(briefing, trace), trace);
        machine = new Contestant(new StateLearner(briefing, trace), trace);
        boolean hadGraph = briefing.prior()
                .filter(prior -> prior.model() instanceof UpdateGraph)
                .isPresent();
        standings = new Standings(trace, graph.forecasts(), machine.forecasts(), hadGraph);
        briefing.prior().ifPresent(prior -> leader().forecasts().vouchFor());
    }

    @Override
    public void catchUp() {
        judgeForecasts();
        leader().catchUp();
        updateRival();
        if (trialEnd == 0 && leader() == graph && isGraphSprawling()) {
            trialEnd = TRIAL_FACTOR * trace.length();
        }
        if (shouldChangeLeader()) {
            standings.changeLeader();
            leader().catchUp();
            ticksOwed = 0;
            turnLeft = 0;
        }
    }

    @Override
    public int nextAction() {
        return (isRivalsTurn() ? rival() : leader()).learner().nextAction();
    }

    @Override
    public Model model() {
        return leader().learner().model();
    }

    @Override
    public Stage stage() {
        return leader().learner().stage();
    }

    @Override
    public Findings findings() {
        return leader().learner().findings();
    }

    @Override
    public long work() {
        return graph.learner().work() + machine.learner().work();
    }

    private void judgeForecasts() {
        for (; judged < trace.length(); judged++) {
            graph.forecasts().judge(judged, baseline);
            machine.forecasts().judge(judged, baseline);
            baseline.count(judged);
        }
    }

    private void updateRival() {
        if (isTrialOn() && leader() == machine) {
            graph.rest();
            machine.forecast();
        } else if (!rival().isAt(Stage.STUCK) && (turnLeft > 0 || rivalMayWork())) {
            rival().catchUp();
            rival().forecast();
            leader().forecast();
        } else {
            // With no contest, the scores stand as they are, and cost nothing.
            rival().rest();
            leader().forecasts().suspend();
        }
    }

    private boolean shouldChangeLeader() {
        if (leader().isAt(Stage.CONVERGED) || rival().isAt(Stage.STUCK)) {
            return false;
        }
        return leader().isAt(Stage.STUCK) || (isTrialOn() ? leader() == graph : standings.favourRival());
    }

    /** Counts off one tick. */
    private boolean isRivalsTurn() {
        if (!rival().isReady()) {
            turnLeft = 0;
            return false;
        }
        ticksOwed += standings.rivalShare();
        int turn = TURN_TICKS + (int) (TURN_SHARE * trace.length());
        if (turnLeft == 0 && ticksOwed >= turn) {
            turnLeft = turn;
            ticksOwed -= turn;
        }
        if (turnLeft == 0) {
            return false;
        }
        turnLeft--;
        return true;
    }

    private boolean rivalMayWork() {
        long allowance = standings.areDecided() ? DECIDED_ALLOWANCE : OPEN_ALLOWANCE;
        return rival().workWhenCaughtUp()
                < allowance + WORK_SHARE * (double) leader().learner().work();
    }

    private boolean isGraphSprawling() {
        return graph.learner().work() > WORK_BEFORE_TRIAL && graph.forecasts().modelKeepsGrowing();
    }

    private boolean isTrialOn() {
        return trace.length() < trialEnd;
    }

    private Contestant leader() {
        return standings.graphLeads() ? graph : machine;
    }

    private Contestant rival() {
        return standings.graphLeads() ? machine : graph;
    }
}
