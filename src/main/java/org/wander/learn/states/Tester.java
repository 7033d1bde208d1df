package org.wander.learn.states;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.learn.states.Coverage.Prospect;

/**
 * Plans the moves that look for states which the hypothesis has no reason to suspect. It drafts several tests at
 * random, each a shortest path, a doubtful edge and a short walk, and takes the one that adds most coverage per move.
 */
final class Tester {
    private static final int DRAFTS = 16;
    private static final double MEAN_WALK = 8;
    /** Moves added to each draft's cost, so that a short one does not win on a single lucky step. */
    private static final int OVERHEAD = 3;

    /** A larger machine is not surveyed whole. It is tested in rounds, nearest edge first, to a rising pass mark. */
    private static final int SMALL_MACHINE_EDGES = 1200;

    private static final int LARGE_MACHINE_DRAFTS = 2;
    private static final double PASS_MARK_GROWTH = 1.4;
    /** So that a round ends even for an edge on which every test has been tried. */
    private static final double CREDIT_FOR_TRYING = 0.3;

    /** How much a walk favours an edge for what it may carry a hidden difference on to. */
    private static final double LOOP_APPEAL = 0.1;

    private static final double EXIT_APPEAL = 3;

    /** The share of tests that end with a known separator, in a machine too deep for coverage alone. */
    private static final double SEPARATOR_SHARE = 0.75;

    private static final int DEEP_MACHINE_STATES = 20;

    private final History history;
    private final Labelling labelling;
    private final Routes routes;
    private final Coverage coverage;
    private final UniformRandomProvider random;
    private final List<Arrival> nearby = new ArrayList<>();
    private final DoubleArrayList runningDoubt = new DoubleArrayList();
    private final List<Prospect> path = new ArrayList<>();
    private final List<IntArrayList> separators = new ArrayList<>();
    private double passMark = 1;

    Tester(Labelling labelling, Routes routes, UniformRandomProvider random) {
        this.labelling = labelling;
        this.routes = routes;
        this.random = random;
        history = labelling.history;
        coverage = new Coverage(labelling);
    }

    /** The actions of the next test; none if an open edge lies near, which must come first. */
    IntArrayList plan(State from) {
        coverage.update();
        nearby.clear();
        runningDoubt.clear();
        boolean large = labelling.size() * history.actionCount() > SMALL_MACHINE_EDGES;
        int wanted = large ? 1 : Integer.MAX_VALUE;
        double bar = large ? passMark : Double.POSITIVE_INFINITY;
        State last = routes.nearest(from, 0, state -> !survey(state, bar) || nearby.size() >= wanted);
        IntArrayList best = new IntArrayList();
        if (last != null && nearby.size() < wanted) {
            return best;
        }
        if (nearby.isEmpty()) {
            passMark *= PASS_MARK_GROWTH;
            return plan(from);
        }
        if (!large
                && labelling.size() >= DEEP_MACHINE_STATES
                && !separators.isEmpty()
                && random.nextDouble() < SEPARATOR_SHARE) {
            return withKnownSeparator(pickSuspect());
        }
        double bestRate = -1;
        Arrival aim = null;
        for (int i = 0; i < (large ? LARGE_MACHINE_DRAFTS : DRAFTS); i++) {
            Arrival suspect = pickSuspect();
            IntArrayList actions = draft(suspect);
            path.clear();
            path.addAll(coverage.recent());
            State state = from;
            double value = 0;
            for (int length = 1; length <= actions.size(); length++) {
                Prospect step = coverage.prospect(state.edges[actions.getInt(length - 1)]);
                if (step == null) {
                    break;
                }
                path.add(step);
                state = step.target;
                value += coverage.value(path);
                if (value / (length + OVERHEAD) > bestRate && (!large || length == actions.size())) {
                    bestRate = value / (length + OVERHEAD);
                    best.clear();
                    best.addElements(0, actions.elements(), 0, length);
                    aim = suspect;
                }
            }
        }
        Prospect tested = large && aim != null ? coverage.prospect(aim) : null;
        if (tested != null) {
            tested.testsPassed += CREDIT_FOR_TRYING;
        }
        return best;
    }

    /** Adds the state's edges that have not passed the bar to those nearby, and says whether all have targets. */
    private boolean survey(State state, double bar) {
        for (Arrival edge : state.edges) {
            Prospect prospect = coverage.prospect(edge);
            if (prospect == null) {
                return false;
            }
            if (prospect.testsPassed < bar) {
                runningDoubt.add(prospect.doubt() + (nearby.isEmpty() ? 0 : runningDoubt.topDouble()));
                nearby.add(edge);
            }
        }
        history.charge(state.edges.length);
        return true;
    }

    /** Notes some actions that have told two states apart. A hidden state often differs in the same way. */
    void remember(IntArrayList separator) {
        if (separator.size() > 1 && !separators.contains(separator)) {
            separators.add(separator);
        }
    }

    private IntArrayList withKnownSeparator(Arrival suspect) {
        IntArrayList actions = route(suspect);
        Prospect step = suspect.target == null || random.nextBoolean() ? null : promisingEdge(suspect.target);
        if (step != null) {
            actions.add(step.action);
        }
        actions.addAll(separators.get(random.nextInt(separators.size())));
        return actions;
    }

    private IntArrayList route(Arrival edge) {
        IntArrayList actions = edge.source == null ? new IntArrayList() : routes.pathTo(edge.source);
        actions.add(edge.action);
        return actions;
    }

    private Arrival pickSuspect() {
        double point = random.nextDouble(runningDoubt.topDouble());
        int found = DoubleArrays.binarySearch(runningDoubt.elements(), 0, nearby.size(), point);
        return nearby.get(found < 0 ? ~found : found);
    }

    private IntArrayList draft(Arrival suspect) {
        IntArrayList actions = route(suspect);
        Prospect step = suspect.target == null ? null : promisingEdge(suspect.target);
        while (step != null) {
            actions.add(step.action);
            step = random.nextDouble(MEAN_WALK) < 1 ? null : promisingEdge(step.target);
        }
        return actions;
    }

    private @Nullable Prospect promisingEdge(State state) {
        history.charge(2L * state.edges.length);
        Prospect chosen = null;
        double total = 0;
        for (Arrival edge : state.edges) {
            Prospect prospect = coverage.prospect(edge);
            if (prospect != null) {
                double appeal = prospect.reveal + (prospect.loops ? LOOP_APPEAL : EXIT_APPEAL * prospect.carry);
                total += appeal;
                chosen = random.nextDouble() * total < appeal ? prospect : chosen;
            }
        }
        return chosen;
    }
}
