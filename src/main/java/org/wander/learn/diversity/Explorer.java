package org.wander.learn.diversity;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Trace;

/** Chooses the actions: mostly planned experiments, and some at random for what no plan would think of. */
final class Explorer {
    private static final double RANDOM_SHARE = 0.03;
    /** Once the graph is complete, only the unforeseen is left to find. */
    private static final double RANDOM_SHARE_WHEN_COMPLETE = 0.3;

    private static final int MOVES_BEFORE_A_SURPRISE = 24;
    private static final int LONGEST_RANDOM_PLAN = 4;
    /** The most moves, as a share of all, that go to repeating what led to a misprediction. */
    private static final double REPLAY_SHARE = 0.3;

    private static final Work.Wage PLANNING_WAGE = new Work.Wage(40_000, 20);
    private static final int MAX_CREDIT_TICKS = 200;

    private final Trace trace;
    private final UniformRandomProvider random;
    private final Tour tour;
    private IntList plan = new IntArrayList();
    private boolean isSurveying;
    private int ticksSeen;
    private @Nullable Theory plannedFor;
    private int plannedRevision;
    /** The tick by which the wage will have paid for the planning so far. */
    private double paidUntil = -MAX_CREDIT_TICKS;

    Explorer(Trace trace, UniformRandomProvider random) {
        this.trace = trace;
        this.random = random;
        tour = new Tour(trace.actionCount(), random);
    }

    int nextAction(Theory theory) {
        followTrace();
        boolean isOutdated = !theory.equals(plannedFor) || plannedRevision != theory.revision();
        plannedFor = theory;
        plannedRevision = theory.revision();
        if (plan.isEmpty()) {
            plan = Survey.nextLap(theory);
            isSurveying = !plan.isEmpty();
        }
        if (isSurveying) {
            return plan.getInt(0);
        }
        if (isWorthReplaying(theory)) {
            plan = recentActions(Anomaly.DEPTH);
        } else if (tour.isUnderWay(theory.graph())) {
            plan = IntArrayList.of(tour.nextAction());
        } else if (theory.experience().rows() > 0 && (plan.isEmpty() ? !prefersChance(theory) : isOutdated)) {
            replan(theory);
        }
        if (plan.isEmpty()) {
            addRandomActions(theory.graph());
        }
        return plan.getInt(0);
    }

    boolean isSurveying() {
        return isSurveying;
    }

    /** Plans to take the last actions again, to see whether they surprise a second time. */
    void replay(Theory theory) {
        followTrace();
        plan = recentActions(MOVES_BEFORE_A_SURPRISE);
        plannedFor = theory;
        plannedRevision = theory.revision();
    }

    /** In a large graph, rehearsing a few long drafts can cost more than the short plan that wins will repay. */
    private void replan(Theory theory) {
        long before = theory.work().done();
        paidUntil = Math.max(paidUntil, trace.length() - MAX_CREDIT_TICKS);
        if (paidUntil <= trace.length()) {
            plan = new Planner(theory, random).plan(plan, recentActions(Planner.LONGEST_PERIOD));
        } else if (plan.isEmpty()) {
            plan = new Planner(theory, random).improvise();
        }
        paidUntil += PLANNING_WAGE.ticksToPay(theory.work().done() - before, theory.graph());
    }

    /** Ticks off the planned actions, and drops the plan if others were taken. */
    private void followTrace() {
        for (; ticksSeen < trace.length() && !plan.isEmpty(); ticksSeen++) {
            if (plan.removeInt(0) != trace.action(ticksSeen) || trace.breaksBefore(ticksSeen)) {
                plan.clear();
            }
        }
        ticksSeen = trace.length();
    }

    private boolean prefersChance(Theory theory) {
        return random.nextDouble() < (theory.graph().isComplete() ? RANDOM_SHARE_WHEN_COMPLETE : RANDOM_SHARE);
    }

    /** Noise does not strike again where it struck before, and a real behaviour does. */
    private boolean isWorthReplaying(Theory theory) {
        Graph graph = theory.graph();
        int row = theory.experience().rows() - 1;
        return theory.noise().isInSensors()
                && graph.isComplete()
                && row >= 0
                && theory.lineages().hasMisprediction(row)
                && random.nextDouble() * theory.noise().rate() * graph.sensorCount() * Anomaly.DEPTH < REPLAY_SHARE;
    }

    private IntList recentActions(int count) {
        return IntArrayList.toList(IntStream.range(Math.max(0, trace.length() - count), trace.length())
                .map(trace::action));
    }

    /** Leaves out the actions with random effects, which would undo the reading of the values. */
    private void addRandomActions(Graph graph) {
        int length = 1 + random.nextInt(LONGEST_RANDOM_PLAN);
        while (plan.size() < length) {
            int action = random.nextInt(graph.actionCount());
            if (!graph.marks().isRandom(action)) {
                plan.add(action);
            }
        }
    }
}
