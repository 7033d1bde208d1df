package org.wander.learn.diversity.exploration;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.learn.Trace;
import org.wander.learn.TraceLearner;
import org.wander.learn.diversity.inference.Anomaly;
import org.wander.learn.diversity.inference.DraftGraph;
import org.wander.learn.diversity.inference.Theory;
import org.wander.learn.diversity.inference.Wage;

/**
 * Chooses the actions. Most come from the {@link ExperimentSearch}, and some are random, for what no plan would think of. A large
 * graph also calls for a {@link Survey}, and a misprediction amid noise for a replay.
 */
public final class GraphExplorer {
    private static final double RANDOM_SHARE = 0.03;
    /** Once the graph is complete, only the unforeseen is left to find. */
    private static final double RANDOM_SHARE_WHEN_COMPLETE = 0.3;

    private static final int LONGEST_RANDOM_PLAN = 4;
    private static final int MOVES_BEFORE_A_SURPRISE = 24;
    /** The most moves, as a share of all, that go to repeating what led to a misprediction. */
    private static final double REPLAY_SHARE = 0.3;

    private static final Wage PLANNING_WAGE = new Wage(40_000, 20);
    private static final int MAX_CREDIT_TICKS = 200;

    private final Trace trace;
    private final UniformRandomProvider random;

    private IntList plan = new IntArrayList();
    private boolean isCommitted;
    private int ticksSeen;
    private @Nullable Theory plannedFor;
    private int plannedRevision;
    /** The tick by which the wage will have paid for the planning so far. */
    private double paidUntil = -MAX_CREDIT_TICKS;

    public GraphExplorer(Trace trace, UniformRandomProvider random) {
        this.trace = trace;
        this.random = random;
    }

    /** A theory that {@code isProven} has no question, unless a misprediction is worth replaying. */
    public int nextAction(Theory theory, boolean isProven) {
        followTrace();
        if (!isCommitted && isWorthReplaying(theory)) {
            plan = recentActions(Anomaly.DEPTH);
            isCommitted = true;
        } else if (!isCommitted && isProven) {
            plan = new IntArrayList();
            return TraceLearner.NO_QUESTION;
        } else if (!isCommitted) {
            revisePlan(theory);
        }
        plannedFor = theory;
        plannedRevision = theory.revision();
        return plan.getInt(0);
    }

    /** Whether the plan is one that tells nothing unless it is carried out in full. */
    public boolean isCommitted() {
        followTrace();
        return isCommitted;
    }

    /** Plans to take the last actions again, to see whether they surprise a second time. */
    public void replay(Theory theory) {
        followTrace();
        plan = recentActions(MOVES_BEFORE_A_SURPRISE);
        plannedFor = theory;
        plannedRevision = theory.revision();
    }

    /** Ticks off the planned actions, and drops the plan if others were taken. */
    private void followTrace() {
        for (; ticksSeen < trace.length() && !plan.isEmpty(); ticksSeen++) {
            if (plan.removeInt(0) != trace.action(ticksSeen) || trace.breaksBefore(ticksSeen)) {
                plan.clear();
            }
        }
        ticksSeen = trace.length();
        isCommitted &= !plan.isEmpty();
    }

    private void revisePlan(Theory theory) {
        if (plan.isEmpty()) {
            plan = Survey.nextLap(theory);
            isCommitted = !plan.isEmpty();
        }
        if (isCommitted) {
            return;
        }
        boolean isOutdated = !theory.equals(plannedFor) || plannedRevision != theory.revision();
        if (theory.experience().rows() > 0 && (plan.isEmpty() ? !prefersChance(theory) : isOutdated)) {
            replan(theory);
        }
        if (plan.isEmpty()) {
            addRandomActions(theory);
        }
    }

    /** In a large graph, rehearsing a few long drafts can cost more than the short plan that wins will repay. */
    private void replan(Theory theory) {
        long before = theory.work().done();
        paidUntil = Math.max(paidUntil, trace.length() - MAX_CREDIT_TICKS);
        if (paidUntil <= trace.length()) {
            plan = new ExperimentSearch(theory, random).plan(plan, recentActions(ExperimentSearch.LONGEST_PERIOD));
        } else if (plan.isEmpty()) {
            plan = new ExperimentSearch(theory, random).improvise();
        }
        paidUntil += PLANNING_WAGE.ticksToPay(theory.work().done() - before, theory.graph());
    }

    private boolean prefersChance(Theory theory) {
        return random.nextDouble() < (theory.graph().isComplete() ? RANDOM_SHARE_WHEN_COMPLETE : RANDOM_SHARE);
    }

    /** Noise does not strike again where it struck before, and a real behaviour does. */
    private boolean isWorthReplaying(Theory theory) {
        DraftGraph graph = theory.graph();
        int row = theory.experience().rows() - 1;
        if (!theory.noise().isInSensors()
                || !graph.isComplete()
                || row < 0
                || !theory.lineages().hasMisprediction(row)) {
            return false;
        }
        double shareIfAlways = theory.noise().rate() * graph.sensorCount() * Anomaly.DEPTH;
        return hasJustReplayed() || random.nextDouble() * shareIfAlways < REPLAY_SHARE;
    }

    private boolean hasJustReplayed() {
        IntList recent = recentActions(2 * Anomaly.DEPTH);
        return recent.subList(0, recent.size() / 2).equals(recentActions(Anomaly.DEPTH));
    }

    private IntList recentActions(int count) {
        return IntArrayList.toList(IntStream.range(Math.max(0, trace.length() - count), trace.length())
                .map(trace::action));
    }

    /** Leaves out the actions with random effects, which would undo the reading of the values. */
    private void addRandomActions(Theory theory) {
        DraftGraph graph = theory.graph();
        int length = 1 + random.nextInt(LONGEST_RANDOM_PLAN);
        while (plan.size() < length) {
            int action = trace.randomAction(random);
            if (!graph.marks().isRandom(action)) {
                plan.add(action);
            }
        }
    }
}
