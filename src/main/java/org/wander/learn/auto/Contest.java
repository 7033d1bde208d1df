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
 * The {@code auto} learner: an update graph and a Mealy machine, learned from one trace. The one whose {@link Forecasts}
 * are better leads. It gives the model and chooses most of the actions, while its rival gets short turns and a limited
 * amount of computing, in case it is the better one after all.
 *
 * <p>While neither predicts much, the machine leads, because a graph learns well from moves chosen by others and a
 * machine does not.
 */
public final class Contest implements TraceLearner {
    /** A lead of fewer bits than this, plus so many a tick, may be luck. */
    private static final double LUCKY_BITS = 4;

    private static final double LUCKY_BITS_PER_TICK = 0.01;

    /** A run of right predictions this long, plus this share of the trace, suggests a finished model. */
    private static final int LONG_STREAK = 40;

    private static final double LONG_STREAK_SHARE = 0.05;

    private static final double LEAST_SHARE = 0.02;
    private static final double MOST_SHARE = 0.5;

    /** The graph's share of the moves while neither predicts much. */
    private static final double OPEN_SHARE = 0.15;

    /** A turn lasts this many ticks, plus this share of the trace, so that the rival can finish its experiments. */
    private static final int TURN_TICKS = 8;

    private static final double TURN_SHARE = 0.03;

    /** The rival may do a share of the leader's work, plus an allowance that is larger while the contest is open. */
    private static final double WORK_SHARE = 0.25;

    private static final long OPEN_ALLOWANCE = 60_000_000;
    private static final long DECIDED_ALLOWANCE = 10_000_000;

    private final Trace trace;
    private final Baseline baseline;
    private final Contestant graph;
    private final Contestant machine;
    private Contestant leader;
    private int judged;
    private double ticksOwed;
    private int turnLeft;

    public Contest(Briefing briefing, Trace trace) {
        this.trace = trace;
        baseline = new Baseline(trace);
        graph = new Contestant(new DiversityLearner(briefing, trace), trace);
        machine = new Contestant(new StateLearner(briefing, trace), trace);
        leader = machine;
        briefing.prior().ifPresent(prior -> {
            leader = prior.model() instanceof UpdateGraph ? graph : machine;
            leader.forecasts().vouchFor();
        });
    }

    @Override
    public void catchUp() {
        for (; judged < trace.length(); judged++) {
            graph.forecasts().judge(judged, baseline);
            machine.forecasts().judge(judged, baseline);
            baseline.count(judged);
        }
        leader.catchUp();
        if (turnLeft > 0 || rivalMayWork()) {
            rival().catchUp();
        } else {
            rival().rest();
        }
        if (favourite() != leader) {
            leader = rival();
            leader.catchUp();
            ticksOwed = 0;
            turnLeft = 0;
        }
    }

    @Override
    public int nextAction() {
        if (graph.isReady() && graph.learner().needsNextMove()) {
            return graph.learner().nextAction();
        }
        if (!rival().isReady()) {
            turnLeft = 0;
            return leader.learner().nextAction();
        }
        ticksOwed += rivalShare();
        int turn = TURN_TICKS + (int) (TURN_SHARE * judged);
        if (turnLeft == 0 && ticksOwed >= turn) {
            turnLeft = turn;
            ticksOwed -= turn;
        }
        if (turnLeft == 0) {
            return leader.learner().nextAction();
        }
        turnLeft--;
        return rival().learner().nextAction();
    }

    @Override
    public Model model() {
        return leader.learner().model();
    }

    @Override
    public Stage stage() {
        return leader.learner().stage();
    }

    @Override
    public Findings findings() {
        return leader.learner().findings();
    }

    @Override
    public long work() {
        return graph.learner().work() + machine.learner().work();
    }

    private Contestant rival() {
        return leader == graph ? machine : graph;
    }

    /** Who should lead now. */
    private Contestant favourite() {
        if (leader.isAt(Stage.CONVERGED) || rival().isAt(Stage.STUCK)) {
            return leader;
        }
        if (leader.isAt(Stage.STUCK)) {
            return rival();
        }
        if (seemsFinished(leader) || seemsFinished(rival())) {
            return rival().forecasts().streak() > leader.forecasts().streak() + LONG_STREAK ? rival() : leader;
        }
        double neededLead = leader == graph ? luck() / 2 : luck();
        return graph.forecasts().bits() > machine.forecasts().bits() + neededLead ? graph : machine;
    }

    private double rivalShare() {
        if (seemsFinished(leader)) {
            return LEAST_SHARE;
        }
        if (leader == machine) {
            return isDecided() ? LEAST_SHARE : OPEN_SHARE;
        }
        // A graph can predict well for ever without closing, so a machine that predicts at all keeps its part.
        double machineBits = machine.forecasts().bits() + luck() / 2;
        double share = machineBits / (graph.forecasts().bits() + machineBits);
        return Math.max(LEAST_SHARE, Math.min(MOST_SHARE, share));
    }

    private boolean rivalMayWork() {
        long allowance = isDecided() ? DECIDED_ALLOWANCE : OPEN_ALLOWANCE;
        return rival().learner().work()
                < allowance + WORK_SHARE * (double) leader.learner().work();
    }

    private boolean isDecided() {
        return leader.forecasts().bits() > 2 * rival().forecasts().bits() + luck();
    }

    private boolean seemsFinished(Contestant contestant) {
        return contestant.forecasts().streak() >= LONG_STREAK + LONG_STREAK_SHARE * judged;
    }

    private double luck() {
        return LUCKY_BITS + LUCKY_BITS_PER_TICK * judged;
    }
}
