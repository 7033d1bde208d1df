package org.wander.learn.signatures;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Plans the way to the nearest edge that is untried, is open or has a rival. */
final class Frontier {
    /** Searches of the whole machine for rivals are at least this fraction of the history apart. */
    private static final int SWEEP_SPACING = 16;
    /** With no change to prompt one, a wider search is made whenever the history has grown by this factor. */
    private static final double LEISURE = 1.5;

    private static final int RIVAL_URGENCY = 4;
    private static final int OPEN_URGENCY = 3;
    private static final int UNTRIED_URGENCY = 2;
    /** An edge that loops leaves the robot where it is, for the state's other edges. */
    private static final int LOOP_URGENCY = 2;

    private static final double TIE_BREAK = 0.02;

    private final MachineHypothesis hypothesis;
    private final Labelling labelling;
    private final Routes routes;
    private final Focus focus;
    private final UniformRandomProvider random;
    /** The counts of edge changes at which there was last nothing left to explore, and a search for rivals. */
    private int finishedAt = UNKNOWN;

    private int sweptAt;
    private int sweepTick;

    Frontier(MachineHypothesis hypothesis, Routes routes, Focus focus, UniformRandomProvider random) {
        this.hypothesis = hypothesis;
        this.routes = routes;
        this.focus = focus;
        this.random = random;
        labelling = hypothesis.labelling;
    }

    /** Whether every edge within reach has a target and no rival. */
    boolean isFinished() {
        return finishedAt == labelling.edgeChanges();
    }

    /** Null if there is nothing to explore. No actions, if it has made progress without a move. */
    @Nullable
    IntArrayList plan(BasisState current) {
        BasisState state = isFinished() ? null : routes.nearest(current, near -> goalAt(near) != null);
        Arrival goal = state == null ? null : goalAt(state);
        if (goal != null) {
            return planFor(goal);
        }
        if (focus.widen() || sweepIfDue()) {
            finishedAt = UNKNOWN;
            return new IntArrayList();
        }
        finishedAt = labelling.edgeChanges();
        return null;
    }

    private IntArrayList planFor(Arrival goal) {
        BasisState rival = hypothesis.rivals.first(goal);
        BasisState target = goal.target;
        if (target == null || rival == null) {
            return hypothesis.reconsider(goal) ? new IntArrayList() : routes.pathAlong(goal);
        }
        hypothesis.rivals.dropFirst(goal);
        IntArrayList separator = routes.separator(target, rival);
        if (separator.isEmpty()) {
            hypothesis.merge(target, rival);
            return separator;
        }
        IntArrayList actions = routes.pathAlong(goal);
        actions.addAll(separator);
        return actions;
    }

    private @Nullable Arrival goalAt(BasisState state) {
        Arrival goal = null;
        double mostUrgent = 0;
        for (Arrival edge : state.edges) {
            if ((edge.target == null || hypothesis.rivals.first(edge) != null) && focus.includes(edge.action)) {
                double urgency = urgency(edge) + TIE_BREAK * random.nextDouble();
                if (urgency > mostUrgent) {
                    mostUrgent = urgency;
                    goal = edge;
                }
            }
        }
        return goal;
    }

    private double urgency(Arrival edge) {
        int kind = edge.target != null ? RIVAL_URGENCY : edge.moments.isEmpty() ? UNTRIED_URGENCY : OPEN_URGENCY;
        return kind + LOOP_URGENCY * labelling.habits.loopChance(edge.action);
    }

    private boolean sweepIfDue() {
        boolean atLeisure = sweptAt == labelling.edgeChanges();
        int spacing = Math.max(labelling.edgeCount() / 2, sweepTick / SWEEP_SPACING);
        if (labelling.now() <= (atLeisure ? LEISURE * sweepTick : sweepTick + spacing)) {
            return false;
        }
        sweptAt = labelling.edgeChanges();
        sweepTick = labelling.now();
        hypothesis.rivals.findAll(atLeisure);
        return true;
    }
}
